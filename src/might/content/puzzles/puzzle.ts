import type { Why } from "../../../base/core/bot";
import type { Command } from "../../rules/command";
import type { Scene } from "./scene";

/** A puzzle as `npm run puzzles` writes it. */
export interface ReadyPuzzle {
  /** Names the game and the moment that it came from, so a solved mark never passes to another position. */
  readonly id: string;
  readonly idea: string;
  readonly title: string;
  readonly scene: Scene;
  /** Up to its first roll. */
  readonly answer: readonly Command[];
  /** The win chance by which a plan may fall short of the answer, and still count. */
  readonly leeway: number;
  readonly reason: Why;
  /** The plans that the answer was shown to beat: the obvious one, and the best that misses the idea. */
  readonly rivals: { readonly obvious: readonly Command[]; readonly next: readonly Command[] };
}
