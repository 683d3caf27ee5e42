import { toPixels, type Camera } from "../camera";
import { fade, INK, TONES } from "../palette";
import { fill, polar, stroke, traceDisc, TURN, type Pen } from "../pen";
import type { Mark } from "../scene";

export function paintBadge(pen: Pen, mark: Extract<Mark, { kind: "badge" }>, camera: Camera): void {
  const size = Math.max(7, camera.scale * 0.24);
  const out = mark.radius * camera.scale + size * 0.7;
  const at = polar(toPixels(camera, mark.at), -TURN / 10 - (mark.slot * 2.05 * size) / out, out);
  const { x, y } = at;
  const colour = TONES[mark.tone];
  traceDisc(pen, at, size);
  fill(pen, fade(INK, 0.92));
  const reach = size * 0.8;
  if (mark.sign === "eye") {
    pen.beginPath();
    pen.moveTo(x - reach, y);
    pen.quadraticCurveTo(x, y - size, x + reach, y);
    pen.quadraticCurveTo(x, y + size, x - reach, y);
    fill(pen, colour);
    traceDisc(pen, at, size * 0.3);
    fill(pen, INK);
  } else {
    traceDisc(pen, at, size * 0.5);
    pen.moveTo(x - reach, y);
    pen.lineTo(x + reach, y);
    pen.moveTo(x, y - reach);
    pen.lineTo(x, y + reach);
    stroke(pen, colour, 1.2);
  }
}
