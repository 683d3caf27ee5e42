import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES, WHITE } from "../palette";
import { fill, stroke, type Pen } from "../pen";
import type { LabelLine, Mark } from "../scene";
import { placeLabel } from "./placement";

const REGULAR = { type: 13, leading: 17, padX: 9, padY: 5, corner: 7 };
const SMALL = { type: 11, leading: 13, padX: 5, padY: 2, corner: 5 };

function grown({ type, leading, padX, padY, corner }: typeof REGULAR, scale: number): typeof REGULAR {
  const by = (pixels: number): number => Math.round(pixels * scale);
  return { type: by(type), leading: by(leading), padX: by(padX), padY: by(padY), corner: by(corner) };
}

export function paintLabel(pen: Pen, mark: Extract<Mark, { kind: "label" }>, camera: Camera): void {
  if (mark.lines.length === 0) return;
  const { type, leading, padX, padY, corner } = grown(mark.small ? SMALL : REGULAR, camera.textScale);
  const fontOf = ({ strong }: LabelLine): string => font(strong ? 700 : 500, type);
  const widths = mark.lines.map((line) => {
    pen.font = fontOf(line);
    return pen.measureText(line.text).width;
  });
  const width = Math.ceil(Math.min(Math.max(...widths) + 2 * padX, camera.viewport.width - padX));
  const height = mark.lines.length * leading + 2 * padY;
  const anchor = {
    at: toPixels(camera, mark.at),
    clearance: mark.clearance * camera.scale,
    awayFrom: (mark.awayFrom ?? []).map((point) => toPixels(camera, point)),
    clearOf: (mark.clearOf ?? []).map(({ points, radius }) => ({
      points: points.map((point) => toPixels(camera, point)),
      radius: radius * camera.scale,
    })),
  };
  const place = placeLabel(anchor, { width, height }, camera.viewport);
  const [x, y] = [Math.round(place.x), Math.round(place.y)];

  pen.beginPath();
  pen.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, corner);
  fill(pen, fade(INK, 0.92));
  stroke(pen, fade(WHITE, 0.22), 1);
  pen.textAlign = "left";
  pen.textBaseline = "alphabetic";
  mark.lines.forEach((line, index) => {
    pen.font = fontOf(line);
    pen.fillStyle = TONES[line.tone ?? "plain"];
    const baseline = Math.round(y + padY + (index + 0.5) * leading + type * 0.34);
    pen.fillText(line.text, x + padX, baseline, width - 2 * padX);
  });
}
