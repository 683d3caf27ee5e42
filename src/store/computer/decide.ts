import type { Decision } from "../../bots/bot";
import { gridBots } from "../../bots/grid/bots";
import { mightBots } from "../../bots/might/bots";
import { seededRandom } from "../../core/dice";
import type { GameTypes } from "../../core/game";
import type { Grid } from "../../rules/grid/game";
import type { Might } from "../../rules/might/game";
import type { Question } from "./question";

/** Starts the reason with whoever acts. One that starts with words is about the whole side. */
function about<G extends GameTypes>(who: string | undefined, decision: Decision<G>): Decision<G> {
  return who !== undefined && decision.why ? { ...decision, why: [{ who }, " ", ...decision.why] } : decision;
}

function inMight({ level, view, side, seed }: Question<Might>): Decision<Might> {
  const decision = mightBots[level](view, side, seededRandom(seed));
  const picked = decision.commands.find((command) => command.kind === "activate")?.fighter;
  return about("activation" in view.step ? view.step.activation.fighter : picked, decision);
}

function inGrid({ level, view, side, seed }: Question<Grid>): Decision<Grid> {
  const decision = gridBots[level](view, side, seededRandom(seed));
  const picked = decision.commands.find((command) => command.kind === "activate")?.figure;
  return about("activation" in view.step ? view.step.activation.figure : picked, decision);
}

export function decide(question: Question<GameTypes>): Decision<GameTypes> {
  return question.game === "grid" ? inGrid(question as Question<Grid>) : inMight(question as Question<Might>);
}
