// The one place where the app meets its games, and the parts that go with them.
import { once } from "es-toolkit";
import { gameNamedIn } from "../base/files/record";
import { gridGame } from "../grid";
import { lab } from "../lab";
import { mightGame, mightShowcase } from "../might";
import { pools } from "../pools";
import type { GameDescription, Part, Showcase } from "../shared/parts/part";

/** The home screen leads with the first. */
export const GAMES: readonly [GameDescription, ...GameDescription[]] = [mightGame, gridGame];

export const SHOWCASE: Showcase = mightShowcase;

export const PARTS: readonly Part[] = [...GAMES, pools, lab];

export const SHELVES = PARTS.flatMap(({ shelves }) => shelves);

/** The game that a record, checked or not, is of. */
export function gameOf(record: unknown): GameDescription {
  return gameNamedIn(record, GAMES, ({ id }) => id);
}

// Each always gives the same promise, as React needs.
export const loadBooks = once(async () =>
  (await Promise.all(PARTS.flatMap((part) => part.books?.() ?? []))).flat(),
);
export const loadFormats = once(() => Promise.all(SHELVES.map(({ format }) => format())));
