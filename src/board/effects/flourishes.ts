import { between } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, INK, TONES, WHITE } from "../palette";
import { addLine, fill, isolated, polar, stroke, traceDisc, TURN, type Pen } from "../pen";
import type { Effect } from "../scene";
import { paintBolt, paintDust, paintKill, paintShock, paintSlash, paintSparks } from "./blows";
import { paintBanner, paintEpitaph, paintText } from "./lettering";
import { easeInOut, easeOut, progressOf, swell, type EffectOf } from "./progress";

export { playOnPage } from "./page";

const SPARKS = 10;
const MOTES = 5;

type Painters = {
  readonly [Kind in Effect["kind"]]?: (
    pen: Pen,
    effect: EffectOf<Kind>,
    share: number,
    camera: Camera,
    size: number,
  ) => void;
};

/** From the bottom up, so that nothing lies on words. */
const COATS: readonly Painters[] = [
  { kill: paintKill, sparks: paintSparks },
  {
    bolt: paintBolt,
    slash: paintSlash,
    shock: paintShock,
    dust: paintDust,
    burst: paintBurst,
    flow: paintFlow,
  },
  { text: paintText, kill: paintEpitaph },
  { banner: paintBanner },
];

/** The effects that are pictures of their own. */
export function paintFlourishes(
  pen: Pen,
  effects: readonly Effect[],
  now: number,
  camera: Camera,
  size: number,
): void {
  function paint<Kind extends Effect["kind"]>(coat: Painters, kind: Kind, effect: EffectOf<Kind>): void {
    const share = progressOf(effect, now);
    if (share < 0 || share >= 1) return;
    isolated(pen, () => {
      pen.lineCap = "round";
      pen.lineJoin = "round";
      coat[kind]?.(pen, effect, share, camera, size);
    });
  }
  for (const coat of COATS) for (const effect of effects) paint(coat, effect.kind, effect);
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
