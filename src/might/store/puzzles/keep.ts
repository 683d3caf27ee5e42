import { perSide, SIDES } from "../../../base/core/side";
import { stateOf, type Match } from "../../../base/match/match";
import type { Analysis, Verdict } from "../../../base/review/analysis";
import { stateAt } from "../../../base/review/turns";
import { keepMistake } from "../../../shared/storage/progress";
import { mistakeFile, type Mistake } from "../../files/mistake";
import { might, type Might } from "../../rules/game";
import { startAt } from "./start";

/** A better plan that gains less win chance than this makes no clear puzzle. */
const LEAST_LOSS = 0.05;

/** A photo is many times the size of the rest. */
function withoutPhotos<T extends { readonly photo?: string }>(all: readonly T[]): Omit<T, "photo">[] {
  return all.map(({ photo: _, ...rest }) => rest);
}

/** Null unless a person made it, inside an activation, and it was costly. */
export function mistakeIn(match: Match<Might>, { at, cost, better, reason }: Verdict<Might>): Mistake | null {
  const state = stateAt(match, at);
  const byPerson = match.moments[at]?.entry.computer === undefined;
  if (!better || !byPerson || cost.chance < LEAST_LOSS || state.step.kind !== "act") return null;
  const { setup } = match.record;
  const warbands = perSide((side) => ({
    ...setup.warbands[side],
    fighters: withoutPhotos(setup.warbands[side].fighters),
  }));
  return {
    start: startAt({ ...setup, warbands }, { ...state, fighters: withoutPhotos(state.fighters) }),
    answer: better.commands,
    loss: cost.chance,
    reason: [...better.words, " ", ...reason],
  };
}

/** Adds a reviewed game's mistakes to the puzzles, once. Until it is over, its positions may hold secrets. */
export function keepMistakes(match: Match<Might>, { mistakes }: Pick<Analysis<Might>, "mistakes">): void {
  if (stateOf(match).step.kind !== "over") return;
  for (const verdict of SIDES.flatMap((side) => mistakes[side])) {
    const mistake = mistakeIn(match, verdict);
    const id = `${match.record.id}-${verdict.at}`;
    if (mistake) keepMistake({ id, game: might.id, madeAt: Date.now(), puzzle: mistakeFile(mistake) });
  }
}
