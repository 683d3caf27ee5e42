import type { Outlook } from "../src/base/core/judge";
import type { Layer } from "../src/base/learning/layer";
import { ROW_SHARE, type Layout, type Pass } from "../src/base/learning/network";
import type { Position } from "../src/base/learning/position";

/** Against the margin's. The margin is far less noisy, so it does most of the teaching. */
const RESULT_WEIGHT = 0.5;

function add(into: Float64Array, at: number, amount: number): void {
  into[at] = (into[at] as number) + amount;
}

/** Adds one layer's slopes, given those of its outputs. */
function blame(
  slopes: Float64Array,
  layer: Layer,
  values: Float32Array,
  from: number,
  errors: Float64Array,
): void {
  const { start, inputs, outputs } = layer;
  for (let out = 0; out < outputs; out++) add(slopes, start + out, errors[out] as number);
  for (let input = 0; input < inputs; input++) {
    const value = values[from + input] as number;
    if (value === 0) continue;
    const row = start + (input + 1) * outputs;
    for (let out = 0; out < outputs; out++) add(slopes, row + out, value * (errors[out] as number));
  }
}

export type Backward = (position: Position, pass: Pass, target: Outlook, share: number) => void;

/** Adds to `slopes` how the loss changes with each weight: squared error of the margin, and log loss of the result. */
export function backwardWith(layout: Layout, weights: Float64Array, slopes: Float64Array): Backward {
  const { shape, sets, summary, middle, heads } = layout;
  const errors = new Float64Array(Math.max(shape.units, ...sets.map(({ outputs }) => outputs)));
  const summaryErrors = new Float64Array(3 * summary);
  const weight = (at: number): number => weights[at] as number;

  return (position, { chance, margin, summaries, middles, rows, doubt, spread }, target, share) => {
    // A freak result teaches no more than a large one.
    const ofMargin = share * Math.max(-2, Math.min(2, (margin - target.margin) / shape.scale));
    const ofTilt = RESULT_WEIGHT * 2 * (chance - target.chance);
    // The result may not bend the margin, only how far it is trusted.
    const ofSpread = Math.max(-2, Math.min(2, (-ofTilt * margin) / (shape.scale * spread * spread)));
    const ofDoubt = (ofSpread * (1 + doubt / Math.sqrt(doubt * doubt + 1))) / 2;

    summaryErrors.fill(0);
    middles.forEach((fired, side) => {
      const sign = side === 0 ? 1 : -1;
      const from = side * summary;
      for (let n = 0; n < shape.units; n++) {
        const value = fired[n] as number;
        add(slopes, heads.margin + n, sign * ofMargin * value);
        add(slopes, heads.tilt + n, sign * ofTilt * value);
        add(slopes, heads.spread + n, ofDoubt * value);
        errors[n] =
          value > 0
            ? sign * (ofMargin * weight(heads.margin + n) + ofTilt * weight(heads.tilt + n)) +
              ofDoubt * weight(heads.spread + n)
            : 0;
      }
      blame(slopes, middle, summaries, from, errors);
      for (let n = 0; n < summary; n++) {
        add(slopes, heads.direct + n, sign * ofMargin * (summaries[from + n] as number));
        add(summaryErrors, from + n, sign * ofMargin * weight(heads.direct + n));
      }
      for (let n = 0; n < 2 * summary; n++) {
        if (n % summary < shape.whole || summaries[from + n] === 0) continue;
        const row = middle.start + (n + 1) * shape.units;
        let sum = 0;
        for (let out = 0; out < shape.units; out++) sum += weight(row + out) * (errors[out] as number);
        add(summaryErrors, from + n, sum);
      }
    });
    for (let n = 0; n < summary; n++) add(summaryErrors, n, summaryErrors[2 * summary + n] as number);

    let [read, written, row] = [1, 0, 0];
    for (let side = 0; side < 2; side++) {
      read += shape.whole;
      written += shape.whole;
      for (const set of sets) {
        for (let left = position[read++] as number; left > 0; left--, read += set.inputs) {
          const fired = rows[row++] as Float64Array;
          for (let n = 0; n < set.outputs; n++)
            errors[n] = (fired[n] as number) > 0 ? ROW_SHARE * (summaryErrors[written + n] as number) : 0;
          blame(slopes, set, position, read, errors);
        }
        written += set.outputs;
      }
    }
  };
}
