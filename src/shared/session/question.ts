import type { Computer, Decision } from "../../base/core/bot";
import { seededRandom } from "../../base/core/dice";
import type { GameTypes } from "../../base/core/game";
import type { Level } from "../../base/core/level";
import type { Side } from "../../base/core/side";
import type { Verdict } from "../../base/review/analysis";

/** All that a bot is told. The seed is its own, and has nothing to do with the game's dice. */
export interface Question<G extends GameTypes> {
  readonly level: Level;
  readonly side: Side;
  readonly view: G["state"];
  readonly seed: number;
}

export type Think<G extends GameTypes> = (question: Omit<Question<G>, "seed">) => Promise<Decision<G>>;

/** Is this command a blunder? It has no seed, so the same view always gets the same answer. */
export interface Doubt<G extends GameTypes> extends Pick<Question<G>, "side" | "view"> {
  readonly command: G["command"];
}

/** What is the side's win chance after each of these plans? */
export interface Weighing<G extends GameTypes> extends Pick<Question<G>, "side" | "view"> {
  readonly plans: readonly (readonly G["command"][])[];
}

export type Request<G extends GameTypes> = Question<G> | Doubt<G> | Weighing<G>;

/** All that a page may ask of a game's think worker. */
export interface Counsel<G extends GameTypes> {
  readonly think: Think<G>;
  readonly warn: (doubt: Doubt<G>) => Promise<Verdict<G> | null>;
  readonly weigh: (weighing: Weighing<G>) => Promise<readonly number[]>;
}

/** Starts the reason with whoever acts. One that starts with words is about the whole side. */
export function decide<G extends GameTypes>(
  { bots, actor }: Computer<G>,
  { level, view, side, seed }: Question<G>,
): Decision<G> {
  const decision = bots[level](view, side, seededRandom(seed));
  const who = actor(view, decision.commands);
  return who !== undefined && decision.why ? { ...decision, why: [{ who }, " ", ...decision.why] } : decision;
}
