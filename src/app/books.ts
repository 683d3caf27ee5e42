import type { Book } from "../base/words/book/book";
import { GRID_BOOK } from "../grid/words/book/book";
import { MIGHT_BOOK } from "../might/words/book/book";
import { MISSIONS_BOOK } from "../might/words/book/missions";
import { POOLS_BOOK } from "../pools/words/book";

/** A book listed here appears in the app and, after `npm run docs:rules`, under docs/rules. */
export const BOOKS: readonly Book[] = [MIGHT_BOOK, MISSIONS_BOOK, GRID_BOOK, POOLS_BOOK];
