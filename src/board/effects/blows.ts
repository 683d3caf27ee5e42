import { between, distance, towards, type Point } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, INK, TONES, WHITE } from "../palette";
import {
  addDisc,
  addLine,
  fill,
  ORIGIN,
  polar,
  stroke,
  traceDisc,
  traceLine,
  traceLoop,
  TURN,
  type Pen,
} from "../pen";
import { easeOut, swell, type EffectOf } from "./progress";
import { boardInView } from "./view";

type Impact = EffectOf<"slash" | "shock" | "sparks" | "dust">;

/** On a small board, a blow is drawn as if the base had at least this radius in pixels. */
const LEAST_RADIUS = 11;
const DUST = "#e2d6bd";

/** From 0 to 1, in no visible order, and the same in every frame. */
function scatter(index: number): number {
  return (index * 0.618 + 0.31) % 1;
}

function face(pen: Pen, from: Point, at: Point): void {
  pen.translate(at.x, at.y);
  pen.rotate(Math.atan2(at.y - from.y, at.x - from.x));
}

/** Puts the base at the origin, with a radius of 1 and the blow travelling along x. */
function enter(pen: Pen, { from, at, radius }: Impact, camera: Camera): void {
  face(pen, toPixels(camera, from), toPixels(camera, at));
  const unit = Math.max(LEAST_RADIUS, radius * camera.scale);
  pen.scale(unit, unit);
}

function glow(pen: Pen, at: Point, radius: number, colour: string, opacity: number): void {
  const light = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  light.addColorStop(0, fade(WHITE, opacity));
  light.addColorStop(0.35, fade(colour, 0.75 * opacity));
  light.addColorStop(1, fade(colour, 0));
  traceDisc(pen, at, radius);
  fill(pen, light);
}

/** It arrives half way through, and its trail is then left to fade. */
export function paintBolt(pen: Pen, bolt: EffectOf<"bolt">, share: number, camera: Camera): void {
  const [from, to] = [toPixels(camera, bolt.from), toPixels(camera, bolt.to)];
  const [flown, faded] = [Math.min(1, 2 * share), Math.max(0, 2 * share - 1)];
  const head = between(from, to, flown);
  const tail = towards(from, head, distance(from, head) * faded ** 2);
  const width = Math.max(2.5, camera.scale * 0.11);
  const tone = TONES[bolt.tone];
  glow(pen, from, width * 7, tone, Math.max(0, 1 - 3 * share));
  pen.globalAlpha = 1 - faded;
  traceLine(pen, [tail, head]);
  for (const [colour, opacity, widths] of [
    [tone, 0.3, 4],
    [tone, 1, 1.8],
    [WHITE, 1, 0.7],
  ] as const) {
    const trail = pen.createLinearGradient(tail.x, tail.y, head.x, head.y);
    trail.addColorStop(0, fade(colour, 0.05));
    trail.addColorStop(1, fade(colour, opacity));
    stroke(pen, trail, width * widths);
  }
  if (flown === 1) return;
  glow(pen, head, width * 6, tone, 0.9);
  face(pen, from, head);
  traceLoop(pen, [
    { x: 3.5 * width, y: 0 },
    { x: -2 * width, y: 2 * width },
    { x: -width, y: 0 },
    { x: -2 * width, y: -2 * width },
  ]);
  stroke(pen, INK, 2);
  fill(pen, WHITE);
}

/** A crescent that sweeps across the base. */
export function paintSlash(pen: Pen, slash: Impact, share: number, camera: Camera): void {
  enter(pen, slash, camera);
  pen.rotate(0.45);
  const [tail, head] = [share ** 3, easeOut(Math.min(1, 2.5 * share))];
  const edge = (bulge: number): Point[] =>
    Array.from({ length: 13 }, (_, step) =>
      polar({ x: -2.4, y: 0 }, 2 * (tail + ((head - tail) * step) / 12) - 1, 2.6 + bulge * swell(step / 12)),
    );
  traceLoop(pen, [...edge(0.55 * (1 - share)), ...edge(0).reverse()]);
  pen.globalAlpha = 1 - share ** 3;
  stroke(pen, fade(TONES[slash.tone], 0.35), 0.5);
  stroke(pen, TONES[slash.tone], 0.18);
  fill(pen, WHITE);
}

/** Streaks behind the charger, and waves that run on through its target. */
export function paintShock(pen: Pen, shock: Impact, share: number, camera: Camera): void {
  enter(pen, shock, camera);
  const spread = easeOut(share);
  const tone = TONES[shock.tone];
  pen.globalAlpha = 1 - share ** 2;
  pen.beginPath();
  for (let streak = -2; streak <= 2; streak++) {
    const [x, y] = [-3.2 + 0.2 * Math.abs(streak), 0.5 * streak];
    addLine(pen, [
      { x: x - (4.2 - Math.abs(streak)) * (1 - share), y },
      { x, y },
    ]);
  }
  stroke(pen, fade(tone, 0.7), 0.3);
  stroke(pen, WHITE, 0.1);
  for (const wave of [1, 0.72, 0.46]) {
    pen.beginPath();
    pen.arc(-1, 0, (1.6 + 3.4 * spread) * wave, -1.15, 1.15);
    stroke(pen, fade(tone, 0.8), 0.6 * wave * (1 - share));
    stroke(pen, WHITE, 0.22 * wave * (1 - share));
  }
  glow(pen, { x: -1, y: 0 }, 2, tone, 1 - spread);
}

/** A flash on the base, and a spray from its far side. */
export function paintSparks(pen: Pen, sparks: Impact, share: number, camera: Camera): void {
  enter(pen, sparks, camera);
  const spread = easeOut(share);
  const tone = TONES[sparks.tone];
  glow(pen, ORIGIN, 2, tone, (1 - share) ** 2);
  pen.beginPath();
  for (let spark = 0; spark < 11; spark++) {
    const angle = (spark - 5) * 0.21;
    const far = 1.2 + spread * (0.9 + 2.2 * scatter(spark));
    addLine(pen, [polar(ORIGIN, angle, far - 0.8 * (1 - share)), polar(ORIGIN, angle, far)]);
  }
  pen.globalAlpha = 1 - share ** 3;
  stroke(pen, fade(INK, 0.5), 0.36 - 0.12 * share);
  stroke(pen, tone, 0.24 - 0.12 * share);
}

export function paintDust(pen: Pen, dust: Impact, share: number, camera: Camera): void {
  enter(pen, dust, camera);
  const spread = easeOut(share);
  for (let puff = 0; puff < 7; puff++) {
    const at = polar(ORIGIN, (puff - 3) * 0.7, spread * (0.5 + scatter(puff)));
    traceDisc(pen, at, 0.25 + 0.45 * spread * scatter(puff + 2));
    fill(pen, fade(DUST, 0.75 * (1 - share)));
  }
}

export function paintKill(
  pen: Pen,
  kill: EffectOf<"kill">,
  share: number,
  camera: Camera,
  size: number,
): void {
  const at = toPixels(camera, kill.at);
  const unit = Math.max(LEAST_RADIUS, kill.radius * camera.scale);
  const { left, top, width, height } = boardInView(camera, size);
  const gloom = pen.createRadialGradient(at.x, at.y, 2 * unit, at.x, at.y, 2 * unit + 0.45 * width);
  gloom.addColorStop(0, fade(INK, 0));
  gloom.addColorStop(1, fade(INK, 0.55 * Math.min(1, share * 14, Math.max(0, 0.75 - share) * 3)));
  pen.fillStyle = gloom;
  pen.fillRect(left, top, width, height);

  // The blast is over long before the name is.
  const blast = 2 * share;
  if (blast >= 1) return;
  const spread = easeOut(blast);
  const tone = TONES[kill.tone];
  pen.translate(at.x, at.y);
  pen.scale(unit, unit);
  glow(pen, ORIGIN, 3 + 2 * spread, tone, (1 - blast) ** 2);
  pen.globalAlpha = 1 - blast ** 2;
  traceDisc(pen, ORIGIN, 1 + 4 * spread);
  stroke(pen, fade(tone, 1 - blast), 0.5 * (1 - spread) + 0.05);
  for (let ray = 0; ray < 16; ray++) {
    const angle = (TURN * (ray + 0.6 * scatter(ray))) / 16;
    const far = 1.8 + spread * (1.2 + 3 * scatter(ray));
    const near = 1.1 + (far - 1.1) * blast;
    traceLoop(pen, [
      polar(ORIGIN, angle - 0.17 / near, near),
      polar(ORIGIN, angle, far),
      polar(ORIGIN, angle + 0.17 / near, near),
    ]);
    fill(pen, ray % 2 === 0 ? WHITE : tone);
  }
  pen.beginPath();
  for (let drop = 0; drop < 12; drop++)
    addDisc(pen, polar(ORIGIN, drop * 2.4, 1 + spread * (1 + 2.4 * scatter(drop))), 0.2 * (1 - blast / 2));
  fill(pen, TONES.bad);
}
