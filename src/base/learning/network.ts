// Sums a few small layers over each side's rows, so that their number and order don't matter, and then looks from each
// side in turn, so that the two sides' chances add up to 1. It uses only + − × ÷ and sqrt: every browser agrees.
import type { Outlook } from "../core/judge";
import { BLOCK, dot, endOf, fire, WIDEST, type Layer } from "./layer";
import type { Position } from "./position";

export interface Shape {
  /** How many features describe the whole of a side. */
  readonly whole: number;
  /** For each set, the features of a row and then the units of each layer that it passes through. */
  readonly sets: readonly (readonly number[])[];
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
  readonly sets: readonly (readonly Layer[])[];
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
    if (outputs % BLOCK !== 0 || Math.max(inputs + 1, outputs) > WIDEST)
      throw new Error(`A layer can't have ${inputs} inputs and ${outputs} outputs`);
    const next = { start, inputs, outputs };
    start = endOf(next);
    return next;
  };
  const sets = shape.sets.map((sizes) => sizes.slice(1).map((units, n) => layer(sizes[n] as number, units)));
  const summary = shape.sets.reduce((sum, sizes) => sum + (sizes.at(-1) as number), shape.whole);
  const middle = layer(2 * summary, shape.units);
  const head = (n: number): number => start + n * shape.units;
  const heads = { margin: head(0), spread: head(1), tilt: head(2), direct: head(3) };
  return { shape, sets, summary, middle, heads, size: heads.direct + summary };
}

/** What one position did to the network, which training needs. It is overwritten by the next. */
export interface Pass extends Outlook {
  /** A's summary, B's, and A's again, so that each side's view is one run of it. */
  readonly summaries: Float32Array;
  readonly middles: readonly [Float32Array, Float32Array];
  /** The outputs of each layer for each row, in the position's order. */
  readonly rows: readonly Float32Array[];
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
  const middles = [new Float32Array(shape.units), new Float32Array(shape.units)] as const;
  const rows: Float32Array[] = [];

  return (position) => {
    summaries.fill(0);
    let [read, written, row] = [1, 0, 0];
    for (let side = 0; side < 2; side++) {
      for (let n = 0; n < shape.whole; n++) summaries[written++] = position[read++] as number;
      for (const layers of sets) {
        const { inputs } = layers[0] as Layer;
        const { outputs } = layers[layers.length - 1] as Layer;
        for (let left = position[read++] as number; left > 0; left--, read += inputs) {
          let values = position;
          for (const layer of layers) {
            const fired = (rows[row++] ??= new Float32Array(WIDEST));
            fire(weights, layer, values, values === position ? read : 0, fired);
            values = fired;
          }
          for (let n = 0; n < outputs; n++)
            summaries[written + n] = (summaries[written + n] as number) + ROW_SHARE * (values[n] as number);
        }
        written += outputs;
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
