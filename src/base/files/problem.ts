import { refuse, type Refused } from "../core/result";
import { shownName } from "../words/shown-name";

/** Why something could not be read. The message is for the player, and names the cause. */
export interface Problem {
  readonly code:
    "missing" | "unreadable" | "wrong-kind" | "too-large" | "damaged" | "later-version" | "not-loaded";
  readonly message: string;
}

export function problem(code: Problem["code"], message: string): Refused<Problem> {
  return refuse({ code, message });
}

/** Keeps a message short, whatever a file holds. */
export function quoted(text: string): string {
  return `“${shownName(text.length > 40 ? `${text.slice(0, 40)}…` : text, Infinity)}”`;
}
