import type { Computer, Decision } from "../../base/core/bot";
import { seededRandom } from "../../base/core/dice";
import type { GameTypes } from "../../base/core/game";
import type { Question } from "./question";

/** Starts the reason with whoever acts. One that starts with words is about the whole side. */
export function decide<G extends GameTypes>(
  { bots, actor }: Computer<G>,
  { level, view, side, seed }: Question<G>,
): Decision<G> {
  const decision = bots[level](view, side, seededRandom(seed));
  const who = actor(view, decision.commands);
  return who !== undefined && decision.why ? { ...decision, why: [{ who }, " ", ...decision.why] } : decision;
}
