import { uniqWith } from "es-toolkit";
import { deepEqual } from "../core/equal";
import type { Match } from "../match/match";
import type { Verdict } from "./analysis";
import type { Coach } from "./coach";
import { costliestFirst, isMistake, surestFirst } from "./grade";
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

/** A fighter that should have gone next, and is kept waiting again, is still one mistake. */
function isSame<G extends Coached>(one: Verdict<G>, other: Verdict<G>): boolean {
  const gist = ({ round, better }: Verdict<G>): unknown => [round, better?.unit, better?.commands[0]];
  return deepEqual(gist(one), gist(other));
}

/** One side's costliest, with this decision if it is among them. It counts from its worst play, where a second try begins. */
export function withMistake<G extends Coached>(
  coach: Coach<G>,
  mistakes: readonly Verdict<G>[],
  decision: readonly Judged<G>[],
): readonly Verdict<G>[] {
  const plays = decision.slice(decision.indexOf(worstOf(decision)));
  const cost = totalCost(plays);
  const isLesser = (other: Verdict<G>): boolean => surestFirst(cost, other.cost) < 0;
  if (!isMistake(cost) || (mistakes.length === SHOWN && !mistakes.some(isLesser))) return mistakes;
  const ranked = [...mistakes, verdictFrom(coach, plays)].sort((one, other) =>
    surestFirst(one.cost, other.cost),
  );
  return uniqWith(ranked, isSame)
    .slice(0, SHOWN)
    .sort((one, other) => costliestFirst(one.cost, other.cost));
}
