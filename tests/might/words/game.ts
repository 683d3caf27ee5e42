import { loadBooks } from "../../../src/app/games";
import { rulesOf } from "../../../src/base/words/book/book";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { openingState } from "../../../src/might/rules/start";

const BOOKS = await loadBooks();

/** The Dragon Temple (a1 is the Hero) against the Invaders (b1 is the Overlord). */
export const STATE = openingState(QUICK_SETUP);

export const RULES = BOOKS.flatMap(rulesOf);
export const RULE_IDS = RULES.map(({ id }) => id);
