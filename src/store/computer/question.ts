import type { GameTypes } from "../../core/game";
import type { Level } from "../../core/level";
import type { Side } from "../../core/side";

/** All that a bot is told. The seed is its own, and has nothing to do with the game's dice. */
export interface Question<G extends GameTypes> {
  readonly game: string;
  readonly level: Level;
  readonly side: Side;
  readonly view: G["state"];
  readonly seed: number;
}
