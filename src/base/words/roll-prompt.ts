// What the players are asked to roll when the dice are real.
import { SIDES } from "../core/side";
import type { Accent, Phrase } from "./phrase";
import { sideNamed, type Sides } from "./sides";

export interface RollPrompt {
  /** Whose roll it is. */
  readonly title: Phrase;
  readonly purpose: Phrase;
  /** What each die is called, in the order that the engine rolls them. */
  readonly dice: readonly (string | Accent)[];
}

export function rollOffPrompt(state: Sides, purpose: string): RollPrompt {
  return { title: ["Roll off"], purpose: [purpose], dice: SIDES.map((side) => sideNamed(state, side)) };
}
