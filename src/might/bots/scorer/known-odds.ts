import { oddsOf, type Odds } from "../../rules/odds";
import type { Options } from "../../rules/options";

/** What so many dice could leave a target with, and how likely each is. `needs` is from 2 to 6. */
export type Outcomes = (targetMight: number, needs: number, dice: number) => Odds["outcomes"];

const MAX_KNOWN = 50_000;
const MAX_SETS = 8;

const byObject = new WeakMap<Options, Outcomes>();
/** Each game has its own copy of its rules, so a series finds them again by what they say. */
const byContent = new Map<string, Outcomes>();

function remembering(options: Options): Outcomes {
  const known = new Map<number, Odds["outcomes"]>();
  return (targetMight, needs, dice) => {
    const key = (targetMight * 8 + needs) * 4096 + dice;
    let outcomes = known.get(key);
    if (!outcomes) {
      if (known.size >= MAX_KNOWN) known.clear();
      outcomes = oddsOf({ needs, targetMight }, dice, options).outcomes;
      known.set(key, outcomes);
    }
    return outcomes;
  };
}

/** The engine's odds, remembered apart for each set of rules. */
export function outcomesUnder(options: Options): Outcomes {
  let outcomes = byObject.get(options);
  if (outcomes) return outcomes;
  const content = JSON.stringify(options);
  outcomes = byContent.get(content) ?? remembering(options);
  if (byContent.size >= MAX_SETS) byContent.clear();
  byContent.set(content, outcomes);
  byObject.set(options, outcomes);
  return outcomes;
}
