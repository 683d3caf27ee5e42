import { phrase, type Phrase } from "../../../base/words/phrase";
import type { Mark } from "../../../board/scene";

/** One command of a hint, in words and on the board. */
export interface Shown {
  readonly words: Phrase;
  readonly marks: readonly Mark[];
}

export function shown(words: string | Phrase, marks: readonly Mark[] = []): Shown {
  return { words: phrase`${words}`, marks };
}
