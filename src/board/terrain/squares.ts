import { pick, seededRandom } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Point } from "../../base/geometry/point";
import { boxPolygon } from "../../base/geometry/shape";
import { fade, INK, lit, TONES, WHITE } from "../palette";
import { density, fill, isolated, ORIGIN, polar, stroke, traceDisc, traceLoop, TURN, type Pen } from "../pen";
import type { Ground, Squares } from "../scene";
import { fillRaised, paintStone, spread, type Piece } from "./brush";
import { CLIMATES } from "./climate";
import { paintRamparts } from "./ramparts";
import { TREES } from "./wood";

const SQUARE = boxPolygon({ left: 0, top: 0, right: 1, bottom: 1 });
const THICKETS = 3;

export function squaresWith({ walls, cover, objectives }: Omit<Squares, "paint">): Squares {
  function paint(pen: Pen, ground: Ground, size: number): void {
    paintRuling(pen, size);
    centredOn(pen, objectives, paintGlow);
    paintCover(pen, ground, cover);
    paintRamparts(pen, CLIMATES[ground], walls);
    centredOn(pen, objectives, paintObjective);
  }
  return { walls, cover, objectives, paint };
}

function centredOn(pen: Pen, squares: readonly Point[], paint: (pen: Pen) => void): void {
  for (const { x, y } of squares) {
    isolated(pen, () => {
      pen.translate(x + 0.5, y + 0.5);
      paint(pen);
    });
  }
}

/** A faint chequer helps the eye to count squares and follow diagonals. */
function paintRuling(pen: Pen, size: number): void {
  pen.fillStyle = fade(INK, 0.07);
  for (let y = 0; y < size; y++) for (let x = y % 2; x < size; x += 2) pen.fillRect(x, y, 1, 1);
  const pixel = 1 / density(pen);
  for (const [colour, shift] of [
    [fade(INK, 0.42), 0],
    [fade(WHITE, 0.13), 1],
  ] as const) {
    pen.fillStyle = colour;
    for (let line = 1; line < size; line++) {
      const at = (Math.floor(line / pixel) + shift) * pixel;
      pen.fillRect(at, 0, pixel, size);
      pen.fillRect(0, at, size, pixel);
    }
  }
}

/** Leaves are slow to paint, so a few thickets are painted once and stamped. */
function paintCover(pen: Pen, ground: Ground, cover: readonly Point[]): void {
  if (cover.length === 0) return;
  const pixels = Math.ceil(density(pen));
  const thickets = Array.from({ length: THICKETS }, (_, seed) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
    const onto = must(canvas.getContext("2d"), "canvas context");
    onto.scale(pixels, pixels);
    paintThicket({ pen: onto, shape: SQUARE, ground, climate: CLIMATES[ground], random: seededRandom(seed) });
    return canvas;
  });
  for (const { x, y } of cover)
    pen.drawImage(pick(thickets, seededRandom(x * 7919 + y * 104729)), x, y, 1, 1);
}

/** The bushes keep to the corners, where they still show round a figure. */
function paintThicket(piece: Piece): void {
  const { pen, ground, climate, random } = piece;
  pen.beginPath();
  pen.roundRect(0.035, 0.035, 0.93, 0.93, 0.12);
  fill(pen, fade(climate.undergrowth, 0.85));
  stroke(pen, fade("#f6f0d8", 0.8), 0.028, [0.11, 0.08]);
  pen.setLineDash([]);
  const centre = { x: 0.5, y: 0.5 };
  for (let quarter = 0; quarter < 4; quarter++)
    paintStone(piece, polar(centre, (quarter * TURN) / 4, spread(random, 0.2, 0.34)), 0.06);
  for (let quarter = 0; quarter < 4; quarter++) {
    const at = polar(centre, ((quarter + 0.5) * TURN) / 4, spread(random, 0.33, 0.37));
    TREES[ground](piece, at, spread(random, 0.22, 0.26), lit(pick(climate.leaves, random), 0.12));
  }
}

/** On the ground alone, so that it never washes out the cover or walls beside it. */
function paintGlow(pen: Pen): void {
  const glow = pen.createRadialGradient(0, 0, 0.3, 0, 0, 1.5);
  glow.addColorStop(0, fade("#b48cff", 0.6));
  glow.addColorStop(1, fade("#b48cff", 0));
  traceDisc(pen, ORIGIN, 1.5);
  fill(pen, glow);
}

/** A crystal on a plinth that fills its square, since nothing may stand there. */
function paintObjective(pen: Pen): void {
  pen.beginPath();
  pen.roundRect(-0.46, -0.46, 0.92, 0.92, 0.08);
  fillRaised(pen, "#8d80ab", 0.1, 0.6);
  stroke(pen, fade(INK, 0.85), 0.035);
  traceDisc(pen, ORIGIN, 0.39);
  fill(pen, "#24163f");
  stroke(pen, "#e9cd8a", 0.04);
  const tip = (quarter: number): Point => polar(ORIGIN, (quarter * TURN) / 4, quarter % 2 ? 0.36 : 0.24);
  ["#6945b3", "#9a74e6", "#f6efff", TONES.fate].forEach((colour, quarter) => {
    traceLoop(pen, [{ x: -0.03, y: -0.05 }, tip(quarter), tip(quarter + 1)]);
    fill(pen, colour);
    stroke(pen, fade(WHITE, 0.55), 0.014);
  });
}
