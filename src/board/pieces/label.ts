import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES, WHITE } from "../palette";
import { fill, stroke, type Pen } from "../pen";
import type { LabelLine, Mark, Sweep } from "../scene";
import { clearPlace, placeLabel } from "./placement";

const REGULAR = { type: 13, leading: 17, padX: 9, padY: 5, corner: 7 };
const SMALL = { type: 11, leading: 13, padX: 5, padY: 2, corner: 5 };

/** As many whole words as fit in 22 letters, or else one longer word. */
const SHORT_LINE = /\S.{0,21}(?= |$)|\S+/g;

function grown({ type, leading, padX, padY, corner }: typeof REGULAR, scale: number): typeof REGULAR {
  const by = (pixels: number): number => Math.round(pixels * scale);
  return { type: by(type), leading: by(leading), padX: by(padX), padY: by(padY), corner: by(corner) };
}

/** Each keeps off those before it, and a tooltip leans away from any arrows. */
export function paintLabels(pen: Pen, marks: readonly Mark[], camera: Camera): void {
  const shafts = marks.flatMap((mark) => (mark.kind === "arrow" ? mark.points.slice(-2, -1) : []));
  const taken: Sweep[] = [];
  for (const mark of marks) {
    if (mark.kind !== "label" || mark.lines.length === 0) continue;
    const awayFrom = [...(mark.awayFrom ?? []), ...(mark.small ? [] : shafts)];
    taken.push(paintLabel(pen, { ...mark, awayFrom }, camera, taken));
  }
}

/** Returns the room that it took. Like `taken`, that is in pixels. */
function paintLabel(
  pen: Pen,
  mark: Extract<Mark, { kind: "label" }>,
  camera: Camera,
  taken: readonly Sweep[],
): Sweep {
  const { type, leading, padX, padY, corner } = grown(mark.small ? SMALL : REGULAR, camera.textScale);
  let inUse = "";
  /** Setting a font is the dearest thing that a label does, even when it is the one in use. */
  function wield({ strong }: LabelLine): void {
    const wanted = font(strong ? 700 : 500, type);
    if (wanted !== inUse) pen.font = inUse = wanted;
  }
  // Measured from the last line up, so that the first is painted in the font that it was measured in.
  const widths = mark.lines.toReversed().map((line) => {
    wield(line);
    return pen.measureText(line.text).width;
  });
  const width = Math.ceil(Math.min(Math.max(...widths) + 2 * padX, camera.viewport.width - padX));
  const height = mark.lines.length * leading + 2 * padY;
  const anchor = {
    at: toPixels(camera, mark.at),
    clearance: mark.clearance * camera.scale,
    awayFrom: (mark.awayFrom ?? []).map((point) => toPixels(camera, point)),
    clearOf: (mark.clearOf ?? [])
      .map(({ points, radius }): Sweep => ({
        points: points.map((point) => toPixels(camera, point)),
        radius: radius * camera.scale,
      }))
      .concat(taken),
  };
  const place = (mark.small ? placeLabel : clearPlace)(anchor, { width, height }, camera.viewport);
  if (!place) {
    // On a phone, small type in short lines is better than a hidden move.
    const lines = mark.lines.flatMap((line) =>
      (line.text.match(SHORT_LINE) ?? []).map((text) => ({ ...line, text })),
    );
    return paintLabel(pen, { ...mark, lines, small: true }, camera, taken);
  }
  const [x, y] = [Math.round(place.x), Math.round(place.y)];

  pen.beginPath();
  pen.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, corner);
  fill(pen, fade(INK, 0.92));
  stroke(pen, fade(WHITE, 0.22), 1);
  pen.textAlign = "left";
  pen.textBaseline = "alphabetic";
  mark.lines.forEach((line, index) => {
    wield(line);
    pen.fillStyle = TONES[line.tone ?? "plain"];
    const baseline = Math.round(y + padY + (index + 0.5) * leading + type * 0.34);
    pen.fillText(line.text, x + padX, baseline, width - 2 * padX);
  });
  const radius = height / 2;
  return { points: [x + radius, x + width - radius].map((end) => ({ x: end, y: y + radius })), radius };
}
