import type { Options } from "../../rules/options";
import { outcomesUnder, type Outcomes } from "../scorer/known-odds";

/** What an attack should do, before its action die is rolled. */
export interface Blow {
  readonly hit: number;
  readonly kill: number;
  /** The share of its target's toughness that it should take. */
  readonly wear: number;
}

export interface Blows {
  /** How many ordinary attacks so much Might should stand. */
  toughness(might: number): number;
  /** `actions` has those of each face of the die, and `moving` of them are spent first. */
  blow(might: number, needs: number, actions: readonly number[], moving: number): Blow;
}

const ORDINARY = { needs: 4, dice: 3 };
/** Without halving, a giant would stand hundreds, and is no safer for it. */
const TOUGHEST = 10;
const MAX_KNOWN = 50_000;

function blowsFrom(outcomesOf: Outcomes): Blows {
  const stands = [0];
  const known = new Map<number, Blow>();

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

  function weighed(might: number, needs: number, actions: readonly number[], moving: number): Blow {
    let [hit, kill, wear] = [0, 0, 0];
    for (const rolled of actions.filter((each) => each > moving)) {
      for (const outcome of outcomesOf(might, needs, rolled - moving)) {
        const chance = outcome.chance / actions.length;
        if (outcome.might < might) hit += chance;
        if (outcome.might === 0) kill += chance;
        wear += chance * (1 - toughness(outcome.might) / toughness(might));
      }
    }
    return { hit, kill, wear };
  }

  return {
    toughness,
    blow(might, anyNeeds, actions, moving) {
      const needs = Math.min(6, Math.max(2, anyNeeds));
      // The least and the most actions tell one die from another.
      const key = (((might * 8 + needs) * 16 + moving) * 16 + (actions[0] ?? 0)) * 16 + (actions[5] ?? 0);
      let blow = known.get(key);
      if (!blow) {
        if (known.size >= MAX_KNOWN) known.clear();
        known.set(key, (blow = weighed(might, needs, actions, moving)));
      }
      return blow;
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
