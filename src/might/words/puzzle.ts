import { must } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { actionsLeft } from "../rules/activation";
import { fighterOf } from "../rules/fighters";
import { isLastRound } from "../rules/round";
import type { State, StepOf } from "../rules/state";
import { scoreOf } from "../rules/victory";
import { fighterName, named } from "./names";

function stepOf({ step }: State): StepOf<"act"> {
  return must(step.kind === "act" ? step : null, "activation");
}

function activeName(state: State): string {
  return fighterName(fighterOf(state, stepOf(state).activation.fighter));
}

function roundOf(state: State): string {
  return isLastRound(state) ? "last round" : `round ${state.round}`;
}

export function mistakeTitle(state: State): string {
  return `${activeName(state)}, ${roundOf(state)}`;
}

/** Under a puzzle's title in the list. */
export function puzzleBlurb(state: State): string {
  const actions = count(actionsLeft(stepOf(state).activation), "action");
  return `${activeName(state)}, ${actions}, ${roundOf(state)}`;
}

/** How the game stands, from the view of the side to play, and what is asked. */
export function puzzleTask(view: State): Phrase {
  const { side, activation } = stepOf(view);
  const score = scoreOf(view);
  const [ours, theirs] = [score[side], score[opponent(side)]];
  const standing =
    ours === theirs ? `it is ${ours} all` : `you ${ours > theirs ? "lead" : "trail"} by ${ours} to ${theirs}`;
  const round = isLastRound(view) ? "The last round" : `Round ${view.round} of ${view.options.rounds}`;
  const actions = count(actionsLeft(activation), "action");
  return phrase`${round}, and ${standing}. ${named(view, activation.fighter)} has ${actions}. Find its best plan.`;
}
