import type { Point } from "../../base/geometry/point";
import { boundsOf, type Circle } from "../../base/geometry/shape";
import { shapeInPixels, toPixels, type Camera } from "../camera";
import { onBoard } from "../frame";
import { fade, font, INK, TONES, WHITE } from "../palette";
import {
  addLine,
  centredText,
  fill,
  inside,
  isolated,
  ORIGIN,
  paintSign,
  polar,
  stroke,
  traceDisc,
  traceLine,
  traceLoop,
  traceShape,
  TURN,
  type Pen,
} from "../pen";
import type { Mark } from "../scene";
import { paintBadge } from "./badge";
import { paintLabels } from "./label";
import { paintPlaque } from "./plaque";
import type { Plate } from "./plates";
import { paintObjective, paintRuin, paintShrines } from "./shrine";
import { paintIcon, paintToken } from "./token";

type MarkOf<K extends Mark["kind"]> = Extract<Mark, { kind: K }>;

const DASH = [6, 6];
const HATCH_GAP = 9;
const SKULL =
  "M0-1C.6-1 .92-.6.92-.15Q.92.3.55.48V.95H.27V.68H.14V.95H-.14V.68H-.27V.95H-.55V.48Q-.92.3-.92-.15C-.92-.6-.6-1 0-1Z" +
  "M-.38-.34a.25.25 0 1 0 .01 0ZM.38-.34a.25.25 0 1 0 .01 0ZM0 .18L-.13.45H.13Z";

/** The marks that lie on the ground. Rings leave room for any `plates` that are painted beneath them. */
export function paintFlatMarks(
  pen: Pen,
  marks: readonly Mark[],
  camera: Camera,
  size: number,
  plates: readonly Plate[] = [],
): void {
  onBoard(pen, camera, size, () => {
    pen.lineJoin = "round";
    pen.lineCap = "round";
    for (const mark of marks) {
      if (mark.kind === "area") paintArea(pen, mark, camera);
      else if (mark.kind === "squares") paintSquares(pen, mark, camera, size);
      else if (mark.kind === "band") paintBand(pen, mark, camera);
      else if (mark.kind === "ring") paintRing(pen, mark, camera, plates);
      else if (mark.kind === "line") paintLine(pen, mark, camera);
      else if (mark.kind === "arrow") isolated(pen, () => paintArrow(pen, mark, camera));
      else if (mark.kind === "ruin") paintRuin(pen, mark, camera);
      else if (mark.kind === "casualty") paintCasualty(pen, mark, camera);
      else if (mark.kind === "objective") paintObjective(pen, mark, camera);
    }
  });
}

/** Ghosts, then labels: nothing may cover them, and they may overhang the frame. */
export function paintRaisedMarks(pen: Pen, marks: readonly Mark[], camera: Camera, size: number): void {
  for (const mark of marks) {
    if (mark.kind === "ghost") paintGhost(pen, mark, camera);
    else if (mark.kind === "footprint") paintFootprint(pen, mark, camera);
    else if (mark.kind === "badge") paintBadge(pen, mark, camera);
    else if (mark.kind === "plaque") paintPlaque(pen, mark, camera);
    else if (mark.kind === "ghost-shrine")
      paintShrines(pen, [mark.shrine], camera, size, mark.refused ? TONES.bad : TONES.fate);
  }
  paintLabels(pen, marks, camera);
}

/** A dark edge keeps a pale line readable on snow and sand. */
function cased(pen: Pen, colour: string, width: number, dashed = false): void {
  const dash = dashed ? DASH : [];
  stroke(pen, fade(INK, width < 2 ? 0.32 : 0.5), width + 1.8, dash);
  stroke(pen, colour, width, dash);
}

function paintArea(pen: Pen, { shape, tone, hatched }: MarkOf<"area">, camera: Camera): void {
  const area = shapeInPixels(camera, shape);
  if (hatched) inside(pen, area, () => hatch(pen, boundsOf(area), TONES[tone]));
  traceShape(pen, area);
  fill(pen, fade(TONES[tone], hatched ? 0.1 : 0.2));
  cased(pen, fade(TONES[tone], 0.85), 1.25);
}

function paintSquares(
  pen: Pen,
  { squares, steps, tone, hatched }: MarkOf<"squares">,
  camera: Camera,
  size: number,
): void {
  const { scale } = camera;
  // One field with one edge: the board's own ruling parts the squares.
  const taken = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  pen.beginPath();
  for (const { x, y } of squares)
    for (const way of [0, 1]) {
      const line = (dx: number, dy: number): Point[] =>
        [0, 1].map((end) => toPixels(camera, { x: x + dx * way + dy * end, y: y + dy * way + dx * end }));
      if (!taken.has(`${x + 2 * way - 1} ${y}`)) addLine(pen, line(1, 0));
      if (!taken.has(`${x} ${y + 2 * way - 1}`)) addLine(pen, line(0, 1));
    }
  stroke(pen, fade(TONES[tone], 0.75), 1.25);
  pen.beginPath();
  for (const square of squares) {
    const { x, y } = toPixels(camera, square);
    pen.rect(x, y, scale, scale);
  }
  fill(pen, fade(TONES[tone], hatched ? 0.1 : 0.15));
  pen.font = font(650, Math.max(8, scale * 0.19));
  squares.forEach(({ x, y }, index) => {
    const corner = toPixels(camera, { x: x + 0.16, y: y + 0.18 });
    if (steps) centredText(pen, String(steps[index]), corner, fade(TONES.plain, 0.55));
  });
  if (!hatched) return;
  isolated(pen, () => {
    pen.clip();
    const centre = toPixels(camera, { x: size / 2, y: size / 2 });
    hatch(pen, { centre, radius: (size * scale) / 2 }, TONES[tone]);
  });
}

/** The lines keep to one lattice, so that overlapping areas read as one. */
function hatch(pen: Pen, { centre, radius }: Circle, colour: string): void {
  const [top, bottom] = [centre.y - radius, centre.y + radius];
  const first = Math.floor((centre.x - radius + top) / HATCH_GAP) * HATCH_GAP;
  pen.beginPath();
  for (let sum = first; sum < centre.x + radius + bottom; sum += HATCH_GAP) {
    pen.moveTo(sum - top, top);
    pen.lineTo(sum - bottom, bottom);
  }
  stroke(pen, fade(INK, 0.16), 3);
  stroke(pen, fade(colour, 0.45), 1.2);
}

function paintBand(pen: Pen, { outlines, tone }: MarkOf<"band">, camera: Camera): void {
  pen.beginPath();
  for (const outline of outlines) {
    addLine(
      pen,
      outline.map((point) => toPixels(camera, point)),
    );
    pen.closePath();
  }
  pen.fillStyle = fade(TONES[tone], 0.13);
  pen.fill("evenodd");
  stroke(pen, fade(TONES[tone], 0.9), 1.5);
}

function paintRing(
  pen: Pen,
  { at, radius, tone, dashed, open }: MarkOf<"ring">,
  camera: Camera,
  plates: readonly Plate[],
): void {
  const plate = open ? plates.find(({ token }) => token.at.x === at.x && token.at.y === at.y) : undefined;
  const [angle, gap] = plate ? [plate.angle, (plate.width * 0.6) / (radius * camera.scale)] : [0, 0];
  const { x, y } = toPixels(camera, at);
  pen.beginPath();
  pen.arc(x, y, radius * camera.scale, angle + gap, angle - gap + TURN);
  cased(pen, TONES[tone], 2, dashed);
}

function paintLine(pen: Pen, line: MarkOf<"line">, camera: Camera): void {
  const { points, tone, dashed, corridor, dots = [] } = line;
  traceLine(
    pen,
    points.map((point) => toPixels(camera, point)),
  );
  if (corridor) stroke(pen, fade(TONES[tone], 0.34), corridor * camera.scale);
  const colour = corridor ? WHITE : TONES[tone];
  cased(pen, colour, 2, dashed);
  for (const dot of dots) {
    traceDisc(pen, toPixels(camera, dot), 3.5);
    stroke(pen, fade(INK, 0.7), 2);
    fill(pen, colour);
  }
}

function paintArrow(pen: Pen, { points, tone, dashed, weight }: MarkOf<"arrow">, camera: Camera): void {
  const pixels = points.map((point) => toPixels(camera, point));
  const [from, tip] = pixels.slice(-2);
  if (!from || !tip) return;
  const back = Math.atan2(from.y - tip.y, from.x - tip.x);
  const head = 6 + 6 * weight;
  pen.globalAlpha = 0.55 + 0.45 * weight;
  traceLine(pen, pixels.with(-1, polar(tip, back, head / 2)));
  cased(pen, TONES[tone], 1.2 + 1.8 * weight, dashed);
  traceLoop(pen, [tip, polar(tip, back - 0.5, head), polar(tip, back + 0.5, head)]);
  stroke(pen, fade(INK, 0.6), 2);
  fill(pen, TONES[tone]);
}

function paintGhost(pen: Pen, { token, refused }: MarkOf<"ghost">, camera: Camera): void {
  isolated(pen, () => {
    const { x, y } = toPixels(camera, token.at);
    pen.translate(x, y);
    pen.globalAlpha = refused ? 0.6 : 0.85;
    paintToken(pen, token, camera.scale, "ghost");
    if (!refused) return;
    pen.globalAlpha = 1;
    traceDisc(pen, ORIGIN, token.radius * camera.scale);
    fill(pen, fade("#e02a20", 0.55));
    cased(pen, TONES.bad, 2);
  });
}

function paintCasualty(pen: Pen, { at, radius, side }: MarkOf<"casualty">, camera: Camera): void {
  const centre = toPixels(camera, at);
  const pixels = Math.min(radius * camera.scale, 8 + radius * camera.scale * 0.45);
  traceDisc(pen, centre, pixels * 0.85);
  fill(pen, fade(INK, 0.4));
  paintSign(pen, SKULL, centre, pixels * 0.55, fade(TONES[side], 0.7));
}

/** Hollow, and by default gold like the rest of a hint, so that it is never taken for a fighter. */
function paintFootprint(
  pen: Pen,
  { at, radius, icon, tone = "warn" }: MarkOf<"footprint">,
  camera: Camera,
): void {
  const pixels = radius * camera.scale;
  isolated(pen, () => {
    const { x, y } = toPixels(camera, at);
    pen.translate(x, y);
    traceDisc(pen, ORIGIN, pixels);
    fill(pen, fade(TONES[tone], 0.16));
    cased(pen, TONES[tone], 2, true);
    if (icon) {
      paintIcon(pen, icon, pixels * 0.75, fade(TONES[tone], 0.8));
      return;
    }
    traceDisc(pen, ORIGIN, 3.5);
    fill(pen, TONES[tone]);
  });
}
