// Temporal-difference learning: each position is taught a blend of what the positions after it were thought to be worth.
import { pick, type Random } from "../src/base/core/dice";
import type { Outlook } from "../src/base/core/judge";
import { must } from "../src/base/core/result";
import { endOf } from "../src/base/learning/layer";
import { networkWith, type Layout } from "../src/base/learning/network";
import type { Episode } from "./episode";
import { backwardWith } from "./gradient";
import { unpack } from "./packing";

export interface Lesson {
  readonly weights: Float64Array;
  readonly steps: number;
  readonly rate: number;
  /** From 0, which trusts the very next position, to 1, which trusts only the result. */
  readonly lambda: number;
  /** The places of the weights that may change, if not all. */
  readonly mends?: readonly number[] | undefined;
}

/** So many games are walked backwards side by side, so that one step's positions are unrelated. */
export const BATCH = 64;
const DECAY = 0.02;

interface Cursor {
  readonly episode: Episode;
  at: number;
  target: Outlook | null;
}

export function firstWeights({ sets, middle, size }: Layout, random: Random): Float64Array {
  const weights = new Float64Array(size);
  for (let n = endOf(middle); n < size; n++) weights[n] = 0.04 * (random() - 0.5);
  for (const layer of [...sets.flat(), middle])
    for (let n = layer.start + layer.outputs; n < endOf(layer); n++)
      weights[n] = (2 * random() - 1) * Math.sqrt(3 / layer.inputs);
  return weights;
}

/** Takes Adam's steps on games drawn from `episodes`, which may change between lessons. */
export function learnerOf(
  layout: Layout,
  episodes: readonly Episode[],
  random: Random,
): (lesson: Lesson) => Float64Array {
  const zeros = (): Float64Array => new Float64Array(layout.size);
  const [weights, slopes, means, squares] = [zeros(), zeros(), zeros(), zeros()];
  const network = networkWith(layout, weights);
  const backward = backwardWith(layout, weights, slopes);
  const cursors: Cursor[] = [];
  let unwarmed = 1;

  function advance(slot: number, lambda: number): void {
    let cursor = cursors[slot];
    if (!cursor || cursor.at < 0) {
      const episode = pick(episodes, random);
      cursor = cursors[slot] = { episode, at: episode.samples.length - 1, target: episode.result };
    }
    const { packed, strayed, luck } = must(cursor.episode.samples[cursor.at--], "sample");
    const position = unpack(packed);
    const pass = network(position);
    // What followed a random move says nothing of the position before it.
    const next = strayed ? null : cursor.target;
    const target = next ? { chance: next.chance - luck.chance, margin: next.margin - luck.margin } : pass;
    if (next) backward(position, pass, target, cursor.episode.weight);
    cursor.target = {
      chance: pass.chance + lambda * (target.chance - pass.chance),
      margin: pass.margin + lambda * (target.margin - pass.margin),
    };
  }

  function descend(rate: number, places: readonly number[]): void {
    unwarmed *= 0.995;
    for (const n of places) {
      const slope = (slopes[n] as number) / BATCH;
      const mean = (means[n] = 0.9 * (means[n] as number) + 0.1 * slope);
      const square = (squares[n] = 0.995 * (squares[n] as number) + 0.005 * slope * slope);
      const step = mean / (Math.sqrt(square / (1 - unwarmed)) + 1e-6);
      weights[n] = (weights[n] as number) * (1 - rate * DECAY) - rate * step;
    }
    slopes.fill(0);
  }

  return (lesson) => {
    weights.set(lesson.weights);
    const places = lesson.mends ?? [...weights.keys()];
    for (let step = 0; step < lesson.steps; step++) {
      for (let slot = 0; slot < BATCH; slot++) advance(slot, lesson.lambda);
      descend(lesson.rate, places);
    }
    return weights;
  };
}
