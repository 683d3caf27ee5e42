import { create } from "zustand";
import type { DiceMode } from "../../base/match/record";
import type { Seats } from "../../base/match/seats";
import { PEOPLE } from "./new-game";

interface Seating {
  readonly seats: Seats;
  /** Whether the board is set up for the players. */
  readonly quick: boolean;
  readonly dice: DiceMode;
}

const USUAL: Seating = { seats: PEOPLE, quick: false, dice: "seeded" };

const usePlans = create<Partial<Record<string, Seating>>>(() => ({}));

/** Who is to play and how, on a game's set-up screen. */
export function usePlannedSeats(game: string): Seating {
  return usePlans((plans) => plans[game] ?? USUAL);
}

export function planSeats(game: string, change: Partial<Seating>): void {
  usePlans.setState((plans) => ({ [game]: { ...USUAL, ...plans[game], ...change } }));
}
