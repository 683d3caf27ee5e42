import * as z from "zod/mini";
import { LEVELS } from "../../base/core/level";
import { bothSides } from "../../base/files/schema";
import { DICE_MODES, type DiceMode } from "../../base/match/record";
import type { Seats } from "../../base/match/seats";
import { remembered } from "../storage/remembered";
import { PEOPLE } from "./new-game";

interface Seating {
  readonly seats: Seats;
  /** Whether the board is set up for the players. */
  readonly quick: boolean;
  readonly dice: DiceMode;
}

const USUAL: Seating = { seats: PEOPLE, quick: false, dice: "seeded" };

const usePlans = remembered<Partial<Record<string, Seating>>>({
  name: "planned-seats",
  version: 1,
  schema: z.record(
    z.string(),
    z.object({ seats: bothSides(z.nullable(z.enum(LEVELS))), quick: z.boolean(), dice: z.enum(DICE_MODES) }),
  ),
  initial: {},
});

/** Who is to play and how, on a game's set-up screen. */
export function usePlannedSeats(game: string): Seating {
  return usePlans((plans) => plans[game] ?? USUAL);
}

export function planSeats(game: string, change: Partial<Seating>): void {
  usePlans.setState((plans) => ({ [game]: { ...USUAL, ...plans[game], ...change } }));
}
