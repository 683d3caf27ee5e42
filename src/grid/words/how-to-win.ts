import { count } from "../../base/words/numbers";
import type { Options } from "../rules/options";

/** Three lines, true to the options in force. */
export function howToWin({ target, turnLimit }: Options): string[] {
  return [
    `Be first to ${count(target, "point")}, or ahead after ${count(turnLimit, "turn")}.`,
    "Each figure next to an objective earns 1 point at the end of a turn.",
    "Or kill every enemy, and win at once.",
  ];
}
