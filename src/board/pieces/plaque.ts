import { SIDES, type Side } from "../../base/core/side";
import { clamp } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES } from "../palette";
import { centredText, fill, isolated, paintSign, stroke, type Pen } from "../pen";
import type { Mark } from "../scene";
import { traceSidePlate } from "./trim";

// Signs, in a box from -1 to 1.
const FLAG = "M-.8-1H-.5V-.9H1L.55-.35L1 .2H-.5V1H-.8Z";
const BOMB = "M-.15-.5A.75.75 0 1 0 .5.1L.65-.15L.45-.35L.7-.6L1-.5V-.8L.6-.95L.25-.52L.1-.65Z";

interface Chip {
  readonly side: Side;
  readonly sign: string;
  readonly text: string;
}

/** A shrine's number, then its controller's flag, then each side's counters. */
export function paintPlaque(pen: Pen, mark: Extract<Mark, { kind: "plaque" }>, camera: Camera): void {
  const { number, controller, counters } = mark;
  const type = clamp(camera.scale * 0.42, 10, 17);
  const chips: Chip[] = [
    ...(controller ? [{ side: controller, sign: FLAG, text: "" }] : []),
    ...SIDES.flatMap((side) => (counters[side] > 0 ? [{ side, sign: BOMB, text: `${counters[side]}` }] : [])),
  ];
  const height = type * 1.3;
  const gap = type * 0.18;
  const widthOf = ({ text }: Chip): number => height + text.length * type * 0.7;
  const width = chips.reduce((sum, chip) => sum + gap + widthOf(chip), height);
  isolated(pen, () => {
    const { x, y } = toPixels(camera, mark.at);
    pen.translate(Math.round(x - width / 2), Math.round(y));
    pen.font = font(750, type);
    pen.beginPath();
    pen.roundRect(-gap, -height / 2 - gap, width + 2 * gap, height + 2 * gap, type * 0.4);
    fill(pen, fade(INK, 0.9));
    stroke(pen, fade(TONES.fate, 0.7), 1);
    centredText(pen, String(number), { x: height / 2, y: 0 }, TONES.fate);
    pen.translate(height + gap, 0);
    for (const chip of chips) {
      const wide = widthOf(chip);
      traceSidePlate(pen, chip.side, { x: wide / 2, y: 0 }, wide, height);
      fill(pen, TONES[chip.side]);
      centredText(pen, chip.text, { x: (wide + height) / 2 - gap, y: 0 }, INK);
      paintSign(pen, chip.sign, { x: height / 2, y: 0 }, type * 0.42, INK);
      pen.translate(wide + gap, 0);
    }
  });
}
