import { percent } from "../../base/words/numbers";
import type { Estimate } from "../content/findings";

export function tenths(value: number): string {
  return value
    .toFixed(1)
    .replace(/^-(?=0\.0$)/, "")
    .replace("-", "−");
}

function withSign(text: string): string {
  return /^(?:−|0(?:\.0)?$)/.test(text) ? text : `+${text}`;
}

function ranged({ value, interval }: Estimate, write: (value: number) => string, unit = ""): string {
  return `${write(value)}${unit} (${interval.map(write).join(" to ")})`;
}

/** "62% (55% to 69%)". */
export function scoreText(score: Estimate): string {
  return ranged(score, percent);
}

/** "+2.1 VP (−0.3 to +4.5)". */
export function marginText(margin: Estimate): string {
  return ranged(margin, (value) => withSign(tenths(value)), " VP");
}

/** "+4.0 percentage points (−1.5 to +9.5)". */
export function shiftText(shift: Estimate): string {
  return ranged(shift, (value) => withSign(tenths(100 * value)), " percentage points");
}
