import { QUICK_SETUP } from "../../src/content/setup";
import { openingState } from "../../src/rules/might/start";
import { rulesOf } from "../../src/words/rules/book";
import { BOOKS } from "../../src/words/rules/books";

/** The Dragon Temple (a1 is the Hero) against the Invaders (b1 is the Overlord). */
export const STATE = openingState(QUICK_SETUP);

export const RULES = BOOKS.flatMap(rulesOf);
export const RULE_IDS = RULES.map(({ id }) => id);
