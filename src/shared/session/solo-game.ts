// The last game begun against the computer, which the home screen offers again.
import * as z from "zod/mini";
import { LEVELS } from "../../base/core/level";
import { bothSides } from "../../base/files/schema";
import { DICE_MODES, type DiceMode } from "../../base/match/record";
import type { Seats } from "../../base/match/seats";
import { useStorageStatus } from "../storage/status";

const KEY = "might-and-fate/solo-game";

// The set-up is for its own game to check. Version 1 holds copies of its lists, and version 2 refers to them.
const SCHEMA = z.object({
  version: z.literal([1, 2]),
  game: z.string(),
  setup: z.unknown(),
  seats: bothSides(z.nullable(z.enum(LEVELS))),
  dice: z.optional(z.enum(DICE_MODES)),
});

export type SoloGame = z.infer<typeof SCHEMA>;

/** Passes over a game between two people, or one that is only watched. */
export function rememberSolo(game: string, setup: unknown, seats: Seats, dice: DiceMode): void {
  if ((seats.A === null) === (seats.B === null)) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 2, game, setup, seats, dice }));
  } catch {
    // With storage full or forbidden, the home screen goes on offering the game that it shows.
  }
}

/** Stores version 1's game as version 2, unless a failed read has kept its lists from being recognised. */
export function upgradeSolo(game: string, plan: unknown, seats: Seats, dice: DiceMode): void {
  if (!useStorageStatus.getState().unread.has("items")) rememberSolo(game, plan, seats, dice);
}

export function lastSolo(): SoloGame | null {
  try {
    return SCHEMA.parse(JSON.parse(localStorage.getItem(KEY) ?? "null"));
  } catch {
    return null;
  }
}
