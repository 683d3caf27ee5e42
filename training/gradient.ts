import type { Outlook } from "../src/base/core/judge";
import { WIDEST, type Layer } from "../src/base/learning/layer";
import { ROW_SHARE, type Layout, type Pass } from "../src/base/learning/network";
import type { Position } from "../src/base/learning/position";

/** Against the margin's. The margin is far less noisy, so it does most of the teaching. */
const RESULT_WEIGHT = 0.5;

function add(into: Float64Array, at: number, amount: number): void {
  into[at] = (into[at] as number) + amount;
}

// The outputs that fired, and the slope of each.
const live = new Int32Array(WIDEST);
const faults = new Float64Array(WIDEST);

/** Adds one layer's slopes, given those of its outputs in `errors`, which are replaced by those of its inputs. */
type Blame = (layer: Layer, values: Float32Array, from: number, fired: Float32Array) => void;

function blameWith(weights: Float64Array, slopes: Float64Array, errors: Float64Array): Blame {
  return ({ start, inputs, outputs }, values, from, fired) => {
    let count = 0;
    for (let out = 0; out < outputs; out++) {
      if (fired[out] === 0) continue;
      add(slopes, start + out, errors[out] as number);
      faults[count] = errors[out] as number;
      live[count++] = out;
    }
    for (let input = 0; input < inputs; input++) {
      const value = values[from + input] as number;
      const row = start + (input + 1) * outputs;
      let sum = 0;
      // An input of zero is a feature or a unit that didn't fire, and neither takes any blame.
      for (let n = value === 0 ? count : 0; n < count; n++) {
        const at = row + (live[n] as number);
        const fault = faults[n] as number;
        slopes[at] = (slopes[at] as number) + value * fault;
        sum += (weights[at] as number) * fault;
      }
      errors[input] = sum;
    }
  };
}

export type Backward = (position: Position, pass: Pass, target: Outlook, share: number) => void;

/** Adds to `slopes` how the loss changes with each weight: squared error of the margin, and log loss of the result. */
export function backwardWith(layout: Layout, weights: Float64Array, slopes: Float64Array): Backward {
  const { shape, sets, summary, middle, heads } = layout;
  const errors = new Float64Array(WIDEST);
  const blame = blameWith(weights, slopes, errors);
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
          sign * (ofMargin * weight(heads.margin + n) + ofTilt * weight(heads.tilt + n)) +
          ofDoubt * weight(heads.spread + n);
      }
      blame(middle, summaries, from, fired);
      for (let n = 0; n < summary; n++) {
        add(slopes, heads.direct + n, sign * ofMargin * (summaries[from + n] as number));
        add(summaryErrors, from + n, sign * ofMargin * weight(heads.direct + n));
      }
      for (let n = 0; n < 2 * summary; n++) add(summaryErrors, from + n, errors[n] as number);
    });
    for (let n = 0; n < summary; n++) add(summaryErrors, n, summaryErrors[2 * summary + n] as number);

    let [read, written, row] = [1, 0, 0];
    for (let side = 0; side < 2; side++) {
      read += shape.whole;
      written += shape.whole;
      for (const layers of sets) {
        const first = layers[0] as Layer;
        const { outputs } = layers[layers.length - 1] as Layer;
        for (let left = position[read++] as number; left > 0; left--, read += first.inputs) {
          for (let n = 0; n < outputs; n++) errors[n] = ROW_SHARE * (summaryErrors[written + n] as number);
          for (let n = layers.length - 1; n > 0; n--)
            blame(layers[n] as Layer, rows[row + n - 1] as Float32Array, 0, rows[row + n] as Float32Array);
          blame(first, position, read, rows[row] as Float32Array);
          row += layers.length;
        }
        written += outputs;
      }
    }
  };
}
