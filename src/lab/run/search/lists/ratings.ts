// A few games say little of one list, but much of it together with those of lists like it. This is Gaussian process
// regression of the VP margin. It only guides a search: no figure that is shown comes from it.
import { meanBy, sumBy } from "es-toolkit";
import { must } from "../../../../base/core/result";
import { targetNumber } from "../../../../might/rules/attack-table";
import { profileOf } from "../../../../might/rules/classes";
import { woundsOf } from "./mutations";
import type { Draft, Space } from "./space";

/** Typed, since the sums over these are most of a search's own work. */
type Vector = Float64Array;
export type Features = Vector;

/** Variances, in VP² under the author's rules. Only their ratios count. */
const VARIANCE = { trend: 6, likeness: 20, ownQuirks: 0.4, seed: 1, pair: 16 };
/** The squared distance at which two lists are half alike. */
const REACH = 5;
const MOST_STEPS = 80;

/** How many there are of each class and how much Might, and how shooters and chargers stand to the enemy. */
export function describerOf({
  classes,
  traits,
  enemies,
  options,
  points,
}: Space): (draft: Draft) => Features {
  const foes = enemies.flatMap(({ fighters }) => fighters);
  const size = Math.max(4, foes.length / enemies.length);
  const usualWounds = meanBy(foes, ({ might }) => woundsOf(might, options));
  const known = new Map<number, readonly number[]>();
  const standing = (might: number): readonly number[] => {
    const found = known.get(might) ?? [
      1,
      meanBy(foes, (foe) => 7 - targetNumber(might, foe.might, options)) / 3,
      meanBy(foes, (foe) => targetNumber(foe.might, might, options) - 1) / 3,
      woundsOf(might, options) / usualWounds,
    ];
    known.set(might, found);
    return found;
  };
  return ({ fighters, trait }) =>
    Float64Array.from([
      ...classes.flatMap((id) => {
        const kin = fighters.filter((each) => each.class === id);
        return [kin.length / size, sumBy(kin, ({ might }) => might) / points];
      }),
      ...(["shoots", "charges"] as const).flatMap((ability) => {
        const able = fighters.filter((each) => profileOf(options, each.class)?.[ability]);
        return [0, 1, 2, 3].map((n) => sumBy(able, ({ might }) => standing(might)[n] ?? 0) / size);
      }),
      (2 * fighters.length) / size,
      ...traits.map((each) => (each === trait ? 0.25 : 0)),
    ]);
}

function dot(one: Vector, other: Vector): number {
  let sum = 0;
  for (let n = 0; n < one.length; n++) sum += (one[n] ?? 0) * (other[n] ?? 0);
  return sum;
}

export function squaredDistance(one: Features, other: Features): number {
  let sum = 0;
  for (let n = 0; n < one.length; n++) {
    const gap = (one[n] ?? 0) - (other[n] ?? 0);
    sum += gap * gap;
  }
  return sum;
}

function covariance(one: Features, other: Features): number {
  return VARIANCE.trend * dot(one, other) + VARIANCE.likeness / (1 + squaredDistance(one, other) / REACH);
}

/** Conjugate gradients: the x for which `times(x)` is `target`. */
function solve(times: (x: Vector) => Vector, target: Vector): Vector {
  const plus = (a: Vector, scale: number, b: Vector): Vector => a.map((v, n) => v + scale * (b[n] ?? 0));
  let x: Vector = target.map(() => 0);
  let left = target;
  let heading = target;
  for (let step = 0; step < MOST_STEPS && dot(left, left) > 1e-6 * target.length; step++) {
    const moved = times(heading);
    const before = dot(left, left);
    const stride = before / dot(heading, moved);
    x = plus(x, stride, heading);
    left = plus(left, -stride, moved);
    heading = plus(left, dot(left, left) / before, heading);
  }
  return x;
}

/** One list's mean margin on one seed. */
export interface Sighting {
  readonly list: number;
  readonly seed: number;
  readonly margin: number;
}

export interface Ratings {
  /** Of each list that has been played. */
  readonly played: readonly number[];
  readonly guess: (features: Features) => number;
}

/** Gives a function that rates the lists, which may only grow from one call to the next. */
export function raterOf(
  pairsASeed: number,
): (lists: readonly Features[], seen: readonly Sighting[]) => Ratings {
  let rows: readonly Vector[] = [];
  return (lists, seen) => {
    rows = lists.map((list, n) => {
      const row = new Float64Array(lists.length);
      const known = rows[n] ?? [];
      row.set(known);
      for (let k = known.length; k < lists.length; k++)
        row[k] = covariance(list, must(lists[k], "list")) + (k === n ? VARIANCE.ownQuirks : 0);
      return row;
    });
    const seeds = 1 + seen.reduce((last, { seed }) => Math.max(last, seed), 0);
    const totals = (by: "list" | "seed", x: Vector): Vector => {
      const sums = new Float64Array(by === "list" ? lists.length : seeds);
      seen.forEach((each, n) => (sums[each[by]] = (sums[each[by]] ?? 0) + (x[n] ?? 0)));
      return sums;
    };
    const level = meanBy(seen, ({ margin }) => margin);
    const solution = solve(
      (x) => {
        const byList = totals("list", x);
        const bySeed = totals("seed", x);
        const shared = rows.map((row) => dot(row, byList));
        return x.map((value, n) => {
          const { list, seed } = must(seen[n], "sighting");
          return (
            (shared[list] ?? 0) + VARIANCE.seed * (bySeed[seed] ?? 0) + (VARIANCE.pair / pairsASeed) * value
          );
        });
      },
      Float64Array.from(seen, ({ margin }) => margin - level),
    );
    const weights = totals("list", solution);
    return {
      played: rows.map((row) => level + dot(row, weights)),
      guess: (features) =>
        lists.reduce((sum, list, n) => sum + (weights[n] ?? 0) * covariance(features, list), level),
    };
  };
}
