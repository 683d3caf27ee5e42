import type { Match } from "../match/match";
import type { Verdict } from "./analysis";
import type { Coach } from "./coach";
import { costliestFirst, isMistake } from "./grade";
import { shortfallsIn, totalCost, type Judged } from "./shortfall";
import { decisionEnd, type Coached } from "./turns";
import { verdictFrom, worstOf } from "./verdict";

const SHOWN = 3;

/** The plays of each decision among these commands. */
export function decisionsIn<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
  from: number,
  to: number,
): Judged<G>[][] {
  const decisions: Judged<G>[][] = [];
  for (let at = from; at < to;) {
    const end = Math.min(to, decisionEnd(coach, match, at) ?? to);
    decisions.push(shortfallsIn(coach, match, at, end));
    at = end;
  }
  return decisions.filter((plays) => plays.length > 0);
}

/** One side's costliest, with this decision if it is among them. It counts from its worst play, where a second try begins. */
export function withMistake<G extends Coached>(
  coach: Coach<G>,
  mistakes: readonly Verdict<G>[],
  decision: readonly Judged<G>[],
): readonly Verdict<G>[] {
  const plays = decision.slice(decision.indexOf(worstOf(decision)));
  const cost = totalCost(plays);
  const least = mistakes[SHOWN - 1];
  if (!isMistake(cost) || (least && costliestFirst(least.cost, cost) <= 0)) return mistakes;
  return [...mistakes, verdictFrom(coach, plays)]
    .sort((one, other) => costliestFirst(one.cost, other.cost))
    .slice(0, SHOWN);
}
