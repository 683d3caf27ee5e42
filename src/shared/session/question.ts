import type { Decision } from "../../base/core/bot";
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
