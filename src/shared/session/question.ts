import type { Computer, Decision } from "../../base/core/bot";
import { seededRandom } from "../../base/core/dice";
import type { GameTypes } from "../../base/core/game";
import type { Level } from "../../base/core/level";
import type { Side } from "../../base/core/side";

/** All that a bot is told. The seed is its own, and has nothing to do with the game's dice. */
export interface Question<G extends GameTypes> {
  readonly level: Level;
  readonly side: Side;
  readonly view: G["state"];
  readonly seed: number;
}

export type Think<G extends GameTypes> = (question: Omit<Question<G>, "seed">) => Promise<Decision<G>>;

/** Starts the reason with whoever acts. One that starts with words is about the whole side. */
export function decide<G extends GameTypes>(
  { bots, actor }: Computer<G>,
  { level, view, side, seed }: Question<G>,
): Decision<G> {
  const decision = bots[level](view, side, seededRandom(seed));
  const who = actor(view, decision.commands);
  return who !== undefined && decision.why ? { ...decision, why: [{ who }, " ", ...decision.why] } : decision;
}
