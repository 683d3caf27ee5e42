import { between, clamp, distance, towards } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES, WHITE } from "../palette";
import { addLine, fill, isolated, polar, stroke, traceDisc, traceLine, TURN, type Pen } from "../pen";
import type { Effect } from "../scene";
import { easeInOut, easeOut, progressOf, swell } from "./progress";

type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

const SPARKS = 10;
const MOTES = 5;

/** The effects that are pictures of their own, with the words on top. */
export function paintFlourishes(pen: Pen, effects: readonly Effect[], now: number, camera: Camera): void {
  for (const effect of effects.toSorted((a, b) => Number(a.kind === "text") - Number(b.kind === "text"))) {
    const share = progressOf(effect, now);
    if (share < 0 || share >= 1) continue;
    isolated(pen, () => {
      pen.lineCap = "round";
      pen.lineJoin = "round";
      if (effect.kind === "bolt") paintBolt(pen, effect, share, camera);
      else if (effect.kind === "burst") paintBurst(pen, effect, share, camera);
      else if (effect.kind === "flow") paintFlow(pen, effect, share, camera);
      else if (effect.kind === "text") paintText(pen, effect, share, camera);
    });
  }
}

function paintBolt(pen: Pen, bolt: EffectOf<"bolt">, share: number, camera: Camera): void {
  const from = toPixels(camera, bolt.from);
  const head = between(from, toPixels(camera, bolt.to), share);
  const tail = towards(head, from, Math.min(distance(head, from), 2.4 * camera.scale));
  const width = Math.max(2.5, camera.scale * 0.11);
  traceLine(pen, [tail, head]);
  for (const [colour, opacity, widths] of [
    [INK, 0.45, 2.8],
    [TONES[bolt.tone], 1, 1.9],
    [WHITE, 1, 0.8],
  ] as const) {
    const trail = pen.createLinearGradient(tail.x, tail.y, head.x, head.y);
    trail.addColorStop(0, fade(colour, 0));
    trail.addColorStop(1, fade(colour, opacity));
    stroke(pen, trail, width * widths);
  }
}

function paintBurst(pen: Pen, burst: EffectOf<"burst">, share: number, camera: Camera): void {
  const at = toPixels(camera, burst.at);
  const radius = burst.radius * camera.scale;
  const spread = easeOut(share);
  const colour = TONES[burst.tone];
  traceDisc(pen, at, radius);
  fill(pen, fade(WHITE, 0.85 * (1 - spread)));
  pen.globalAlpha = 1 - share * share;
  traceDisc(pen, at, radius * (1 + 0.6 * spread));
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (TURN * (spark + 0.3)) / SPARKS;
    const outer = radius * (1.3 + spread * (spark % 2 === 0 ? 1.3 : 0.9));
    addLine(pen, [polar(at, angle, outer - radius * 0.6 * (1 - share)), polar(at, angle, outer)]);
  }
  const width = 1 + 2.5 * (1 - share);
  stroke(pen, fade(INK, 0.4), width + 2);
  stroke(pen, colour, width);
}

function paintFlow(pen: Pen, flow: EffectOf<"flow">, share: number, camera: Camera): void {
  const [from, to] = [toPixels(camera, flow.from), toPixels(camera, flow.to)];
  const across = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
  for (let mote = 0; mote < MOTES; mote++) {
    const gone = (share - (0.4 * mote) / (MOTES - 1)) / 0.6;
    if (gone <= 0 || gone >= 1) continue;
    const bow = swell(gone) * camera.scale * 0.4 * Math.cos(mote * 2.4);
    const at = polar(between(from, to, easeInOut(gone)), across, bow);
    const size = Math.max(3, camera.scale * 0.13) * Math.sqrt(swell(gone));
    traceDisc(pen, at, size * 2.2);
    fill(pen, fade(TONES[flow.tone], 0.35));
    traceDisc(pen, at, size);
    stroke(pen, fade(INK, 0.45), 4);
    fill(pen, WHITE);
    stroke(pen, TONES[flow.tone], 2);
  }
}

function paintText(
  pen: Pen,
  { at, clearance, text, tone }: EffectOf<"text">,
  share: number,
  camera: Camera,
): void {
  const type = clamp(camera.scale * 0.7, 16, 30);
  const { x, y } = toPixels(camera, at);
  const rise = type * 1.1;
  pen.font = font(800, type);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  // By an edge of the canvas it starts further in, so that it can always be read.
  const half = pen.measureText(text).width / 2 + 4;
  const start = Math.max(y - clearance * camera.scale - type * 0.4, rise + type * 0.7);
  pen.translate(clamp(x, half, camera.viewport.width - half), start - rise * easeOut(share));
  pen.globalAlpha = Math.min(1, share * 12, (1 - share) * 4);
  pen.strokeStyle = INK;
  pen.lineWidth = type * 0.26;
  pen.strokeText(text, 0, 0);
  pen.fillStyle = TONES[tone];
  pen.fillText(text, 0, 0);
}
