import { toPixels, type Camera } from "../camera";
import { fade, INK, TONES } from "../palette";
import { fill, ORIGIN, polar, stroke, traceDisc, TURN, type Pen } from "../pen";
import type { Mark } from "../scene";
import { stamp, type Sprite } from "./sprite";

type Badge = Extract<Mark, { kind: "badge" }>;

/** From a sprite, since a drag paints two on every enemy in every frame. */
export function paintBadge(pen: Pen, { at, radius, slot, sign, tone }: Badge, camera: Camera): void {
  const size = Math.max(7, camera.scale * 0.24);
  const out = radius * camera.scale + size * 0.7;
  const place = polar(toPixels(camera, at), -TURN / 10 - (slot * 2.05 * size) / out, out);
  const colour = TONES[tone];
  const sprite: Sprite = {
    owner: `badge ${sign} ${tone}`,
    look: [size, colour],
    reach: size + 1,
    paint: (onto) => paintFace(onto, sign, size, colour),
  };
  stamp(pen, 1, sprite, place);
}

function paintFace(pen: Pen, sign: Badge["sign"], size: number, colour: string): void {
  traceDisc(pen, ORIGIN, size);
  fill(pen, fade(INK, 0.92));
  const reach = size * 0.8;
  if (sign === "eye") {
    pen.beginPath();
    pen.moveTo(-reach, 0);
    pen.quadraticCurveTo(0, -size, reach, 0);
    pen.quadraticCurveTo(0, size, -reach, 0);
    fill(pen, colour);
    traceDisc(pen, ORIGIN, size * 0.3);
    fill(pen, INK);
  } else {
    traceDisc(pen, ORIGIN, size * 0.5);
    pen.moveTo(-reach, 0);
    pen.lineTo(reach, 0);
    pen.moveTo(0, -reach);
    pen.lineTo(0, reach);
    stroke(pen, colour, 1.2);
  }
}
