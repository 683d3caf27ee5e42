import type { Side } from "../core/side";

/** Words that stand out, such as a fighter's name in its side's colour. Always text, never markup. */
export interface Accent {
  readonly text: string;
  readonly tone: Side | "fate" | "strong";
}

export type Phrase = readonly (string | Accent)[];

/** Something said to the players, with the rule behind it, such as "M23". */
export interface Saying {
  readonly phrase: Phrase;
  readonly rule: string | null;
}

export function plain(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === "string" ? part : part.text)).join("");
}
