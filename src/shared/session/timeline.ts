// A place in a replay is a number of standing commands: 0 is the opening.
import type { GameTypes } from "../../base/core/game";
import type { Match } from "../../base/match/match";
import { roundsOf, type InRounds } from "../../base/review/rounds";

export interface RoundMark {
  readonly round: number;
  readonly at: number;
}

/** The game as it stood, with a record that tells of nothing later. */
export function matchAt<G extends GameTypes>(whole: Match<G>, commands: number): Match<G> {
  if (commands >= whole.moments.length) return whole;
  const moments = whole.moments.slice(0, commands);
  const last = moments.at(-1);
  const { entries } = whole.record;
  const told = last ? entries.slice(0, entries.indexOf(last.entry) + 1) : [];
  return { record: { ...whole.record, entries: told }, moments };
}

/** Where each round begins. */
export function roundMarks<G extends InRounds>(match: Match<G>): RoundMark[] {
  return roundsOf(match).flatMap(({ number, from }) => (number > 0 ? [{ round: number, at: from }] : []));
}
