import type { Options } from "../../rules/options";
import { outcomesUnder, type Outcomes } from "../scorer/known-odds";

/** What an attack should do. */
export interface Blow {
  readonly hit: number;
  readonly kill: number;
  /** The share of its target's toughness that it should take. */
  readonly wear: number;
}

export interface Blows {
  /** How many ordinary attacks so much Might should stand. */
  toughness(might: number): number;
  /** For each number of dice, from none to `MOST_DICE`. */
  byDice(might: number, needs: number): readonly Blow[];
}

/** More dice than this are taken for this many. */
export const MOST_DICE = 9;

const ORDINARY = { needs: 4, dice: 3 };
/** Without halving, a giant would stand hundreds, and is no safer for it. */
const TOUGHEST = 10;
const MAX_KNOWN = 10_000;

function blowsFrom(outcomesOf: Outcomes): Blows {
  const stands = [0];
  const known = new Map<number, readonly Blow[]>();

  function toughness(might: number): number {
    while (stands.length <= might && stands.at(-1) !== TOUGHEST) {
      let [after, wounds] = [1, 0];
      for (const { might: left, chance } of outcomesOf(stands.length, ORDINARY.needs, ORDINARY.dice)) {
        if (left === stands.length) continue;
        after += chance * (stands[left] ?? 0);
        wounds += chance;
      }
      stands.push(Math.min(TOUGHEST, after / wounds));
    }
    return stands[might] ?? TOUGHEST;
  }

  function blowOf(might: number, needs: number, dice: number): Blow {
    let [hit, kill, wear] = [0, 0, 0];
    for (const { might: left, chance } of dice > 0 ? outcomesOf(might, needs, dice) : []) {
      if (left < might) hit += chance;
      if (left === 0) kill += chance;
      wear += chance * (1 - toughness(left) / toughness(might));
    }
    return { hit, kill, wear };
  }

  return {
    toughness,
    byDice(might, anyNeeds) {
      const needs = Math.min(6, Math.max(2, anyNeeds));
      const key = might * 8 + needs;
      let blows = known.get(key);
      if (!blows) {
        if (known.size >= MAX_KNOWN) known.clear();
        blows = Array.from({ length: MOST_DICE + 1 }, (_, dice) => blowOf(might, needs, dice));
        known.set(key, blows);
      }
      return blows;
    },
  };
}

const byOutcomes = new WeakMap<Outcomes, Blows>();

export function blowsUnder(options: Options): Blows {
  const outcomesOf = outcomesUnder(options);
  let blows = byOutcomes.get(outcomesOf);
  if (!blows) byOutcomes.set(outcomesOf, (blows = blowsFrom(outcomesOf)));
  return blows;
}
