import { FACES } from "../../base/core/dice";
import { damageFrom, isHit, mostSixes } from "./attack-table";
import { rolled } from "./die";
import type { Options } from "./options";
import type { Attack } from "./state";

export interface Odds {
  /** The chance of at least one hit. */
  readonly hit: number;
  readonly kill: number;
  /** Each Might that the target could be left with, from the most to the least. */
  readonly outcomes: readonly { readonly might: number; readonly chance: number }[];
}

/** Every die may come up 1, so rounding must never make an attack look certain. */
const NEARLY_SURE = 1 - Number.EPSILON;

/** The exact odds of an attack with so many dice, before any Fate. */
export function oddsOf(attack: Pick<Attack, "needs" | "targetMight">, dice: number, options: Options): Odds {
  const chances = new Map<number, number>();
  for (const { hits, sixes, chance } of rollsOf(attack.needs, dice, options)) {
    const { mightLeft } = damageFrom(attack.targetMight, hits, sixes, options);
    chances.set(mightLeft, (chances.get(mightLeft) ?? 0) + chance);
  }
  return oddsFrom(chances, attack.targetMight);
}

/** From the chance of each Might that the target could be left with. */
export function oddsFrom(chances: ReadonlyMap<number, number>, targetMight: number): Odds {
  return {
    hit: Math.min(NEARLY_SURE, 1 - (chances.get(targetMight) ?? 0)),
    kill: Math.min(NEARLY_SURE, chances.get(0) ?? 0),
    outcomes: [...chances]
      .map(([might, chance]) => ({ might, chance: Math.min(NEARLY_SURE, chance) }))
      .sort((a, b) => b.might - a.might),
  };
}

interface Roll {
  readonly hits: number;
  /** Counted only as far as a critical needs. */
  readonly sixes: number;
  readonly chance: number;
}

/** Every way that the dice can fall, as far as damage can tell them apart. */
export function rollsOf(needs: number, dice: number, options: Options): Roll[] {
  const most = Math.min(dice, mostSixes(options));
  let rolls: Roll[] = [{ hits: 0, sixes: 0, chance: 1 }];
  for (let n = 0; n < dice; n++) {
    const next = new Map<number, Roll>();
    for (const roll of rolls) {
      for (const face of FACES) {
        const hits = roll.hits + Number(isHit(rolled(face), needs));
        const sixes = Math.min(most, roll.sixes + Number(face === 6));
        const key = hits * (most + 1) + sixes;
        next.set(key, { hits, sixes, chance: (next.get(key)?.chance ?? 0) + roll.chance / FACES.length });
      }
    }
    rolls = [...next.values()];
  }
  return rolls;
}
