// The options that Make it fair may change. Each leaves both lists legal, so the answer is a set of rules alone.
import { OPTION_BOUNDS } from "../../../../might/rules/option-bounds";
import type { Options } from "../../../../might/rules/options";
import { standardRates } from "../../../../might/rules/victory";

export const MOST_EXTRA = OPTION_BOUNDS.startingFateA.most;

/** `extra` is the first army's, or if negative the second's. Past the limit on Fate, the other army gives some up. */
export function withExtra(options: Options, extra: number): Options {
  const { startingFate, startingFateA: first, startingFateB: second } = options;
  const usual = first === null || second === null ? startingFate : Math.min(first, second);
  const lower = Math.min(usual, MOST_EXTRA - Math.abs(extra));
  const written = (more: number): number | null => (lower + more === startingFate ? null : lower + more);
  return {
    ...options,
    startingFateA: written(Math.max(0, extra)),
    startingFateB: written(Math.max(0, -extra)),
  };
}

/** From this share of games lost to a wipe-out, one round less is unlikely to be enough. */
const ROUT = 0.85;

/**
 * Rules under which Fate can do more, for when all of it is too little: it scores if it did not, or else the weaker
 * army has fewer rounds to survive. `wiped` is the share of games in which it did not. Null if nothing is left.
 */
export function conceded(options: Options, wiped: number): Options | null {
  const { rounds, missions, fateVp, standardVp } = options;
  const shorter =
    rounds > 1 ? { ...options, rounds: Math.floor(rounds * (wiped < ROUT ? 0.75 : 0.5)) } : null;
  if (standardRates(options).fate > 0 || (wiped > 0.5 && shorter)) return shorter;
  return { ...options, fateVp: Math.max(1, fateVp), standardVp: standardVp || missions !== "none" };
}
