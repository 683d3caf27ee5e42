// A few games say little of one list, but much of it together with those of lists like it. This is Gaussian process
// regression of the VP margin. It only guides a search: no figure that is shown comes from it.
import { mean, meanBy, sumBy } from "es-toolkit";
import { must } from "../../../../base/core/result";
import { targetNumber } from "../../../../might/rules/attack-table";
import { profileOf } from "../../../../might/rules/classes";
import { woundsOf } from "./mutations";
import type { Draft, Space } from "./space";

export type Features = readonly number[];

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
  const known = new Map<number, Features>();
  const standing = (might: number): Features => {
    const found = known.get(might) ?? [
      1,
      meanBy(foes, (foe) => 7 - targetNumber(might, foe.might, options)) / 3,
      meanBy(foes, (foe) => targetNumber(foe.might, might, options) - 1) / 3,
      woundsOf(might, options) / usualWounds,
    ];
    known.set(might, found);
    return found;
  };
  return ({ fighters, trait }) => [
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
  ];
}

function dot(one: Features, other: Features): number {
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
function solve(times: (x: Features) => Features, target: Features): Features {
  const plus = (a: Features, scale: number, b: Features): Features =>
    a.map((v, n) => v + scale * (b[n] ?? 0));
  let x: Features = target.map(() => 0);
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
  const rows: number[][] = [];
  return (lists, seen) => {
    lists.forEach((list, n) => {
      const row = (rows[n] ??= []);
      for (const other of lists.slice(row.length))
        row.push(covariance(list, other) + (row.length === n ? VARIANCE.ownQuirks : 0));
    });
    const totals = (by: "list" | "seed", x: Features): number[] => {
      const sums = new Array<number>(by === "list" ? lists.length : 0).fill(0);
      seen.forEach((each, n) => (sums[each[by]] = (sums[each[by]] ?? 0) + (x[n] ?? 0)));
      return sums;
    };
    const level = mean(seen.map(({ margin }) => margin));
    const solution = solve(
      (x) => {
        const byList = totals("list", x);
        const bySeed = totals("seed", x);
        const shared = rows.map((row) => dot(row, byList));
        return seen.map(
          ({ list, seed }, n) =>
            must(shared[list], "list") +
            VARIANCE.seed * (bySeed[seed] ?? 0) +
            (VARIANCE.pair / pairsASeed) * (x[n] ?? 0),
        );
      },
      seen.map(({ margin }) => margin - level),
    );
    const weights = totals("list", solution);
    return {
      played: rows.map((row) => level + dot(row, weights)),
      guess: (features) =>
        level +
        dot(
          lists.map((list) => covariance(features, list)),
          weights,
        ),
    };
  };
}
