// Sums a small layer over each side's rows, so that their number and order don't matter, and then looks from each
// side in turn, so that the two sides' chances add up to 1. It uses only + − × ÷ and sqrt: every browser agrees.
import type { Outlook } from "../core/judge";
import { dot, endOf, fire, type Layer } from "./layer";
import type { Position } from "./position";

export interface Shape {
  /** How many features describe the whole of a side. */
  readonly whole: number;
  readonly sets: readonly { readonly features: number; readonly units: number }[];
  readonly units: number;
  /** The points that count as a large swing. */
  readonly scale: number;
}

/** As it is kept in a file. */
export interface Learned {
  readonly shape: Shape;
  /** In parts of `WEIGHT_PARTS`. */
  readonly weights: readonly number[];
}

export const WEIGHT_PARTS = 10_000;

/** Keeps a sum of rows about as large as one feature. */
export const ROW_SHARE = 0.25;
const LEAST_SPREAD = 0.1;

export interface Layout {
  readonly shape: Shape;
  readonly sets: readonly Layer[];
  /** The length of what sums one side up: its whole, and then the sum of each set. */
  readonly summary: number;
  readonly middle: Layer;
  /** Where the weights of each output begin. `direct` adds to the margin straight from the summaries. */
  readonly heads: Readonly<Record<"margin" | "spread" | "tilt" | "direct", number>>;
  readonly size: number;
}

export function layoutOf(shape: Shape): Layout {
  let start = 0;
  const layer = (inputs: number, outputs: number): Layer => {
    const next = { start, inputs, outputs };
    start = endOf(next);
    return next;
  };
  const sets = shape.sets.map(({ features, units }) => layer(features, units));
  const summary = sets.reduce((sum, { outputs }) => sum + outputs, shape.whole);
  const middle = layer(2 * summary, shape.units);
  const head = (n: number): number => start + n * shape.units;
  const heads = { margin: head(0), spread: head(1), tilt: head(2), direct: head(3) };
  return { shape, sets, summary, middle, heads, size: heads.direct + summary };
}

/** What one position did to the network, which training needs. It is overwritten by the next. */
export interface Pass extends Outlook {
  /** A's summary, B's, and A's again, so that each side's view is one run of it. */
  readonly summaries: Float32Array;
  readonly middles: readonly [Float64Array, Float64Array];
  /** Every row's outputs, in the position's order. */
  readonly rows: readonly Float64Array[];
  /** How much the result is in doubt: as the network gave it, and made positive. */
  readonly doubt: number;
  readonly spread: number;
}

/** Close to a logistic curve, which would need `exp`. */
function squash(x: number): number {
  const steep = x + (x * x * x) / 6;
  return 0.5 + (0.5 * steep) / Math.sqrt(1 + steep * steep);
}

/** Gives side A's outlook. */
export type Network = (position: Position) => Pass;

export function networkWith(layout: Layout, weights: Float64Array): Network {
  const { shape, sets, summary, middle, heads } = layout;
  const summaries = new Float32Array(3 * summary);
  const theirs = summaries.subarray(summary);
  const middles = [new Float64Array(shape.units), new Float64Array(shape.units)] as const;
  const rows: Float64Array[] = [];
  const widest = Math.max(...sets.map(({ outputs }) => outputs));

  return (position) => {
    summaries.fill(0);
    let [read, written, row] = [1, 0, 0];
    for (let side = 0; side < 2; side++) {
      for (let n = 0; n < shape.whole; n++) summaries[written++] = position[read++] as number;
      for (const set of sets) {
        for (let left = position[read++] as number; left > 0; left--, read += set.inputs) {
          const fired = (rows[row++] ??= new Float64Array(widest));
          fire(weights, set, position, read, fired);
          for (let n = 0; n < set.outputs; n++)
            summaries[written + n] = (summaries[written + n] as number) + ROW_SHARE * (fired[n] as number);
        }
        written += set.outputs;
      }
    }
    if (read !== position.length) throw new Error("The weights were trained on other features");
    summaries.copyWithin(2 * summary, 0, summary);
    fire(weights, middle, summaries, 0, middles[0]);
    fire(weights, middle, summaries, summary, middles[1]);

    const both = (head: number, sign: number): number =>
      dot(weights, head, middles[0], shape.units) + sign * dot(weights, head, middles[1], shape.units);
    const direct =
      dot(weights, heads.direct, summaries, summary) - dot(weights, heads.direct, theirs, summary);
    const margin = (position[0] as number) + shape.scale * (both(heads.margin, -1) + direct);
    const doubt = 1 + both(heads.spread, 1);
    const spread = LEAST_SPREAD + (doubt + Math.sqrt(doubt * doubt + 1)) / 2;
    const chance = squash(margin / (shape.scale * spread) + both(heads.tilt, -1));
    return { chance, margin, summaries, middles, rows, doubt, spread };
  };
}

export function weightsOf({ weights }: Learned): Float64Array {
  return Float64Array.from(weights, (parts) => parts / WEIGHT_PARTS);
}

export function networkFrom(learned: Learned): Network {
  return networkWith(layoutOf(learned.shape), weightsOf(learned));
}
