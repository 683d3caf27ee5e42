import { create } from "zustand";
import type { GameId } from "../../app/library/game-kinds";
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

/** Who is to play and how, on each New game screen. */
export const usePlannedSeats = create<Record<GameId, Seating>>(() => ({ might: USUAL, grid: USUAL }));

export function planSeats(game: GameId, change: Partial<Seating>): void {
  usePlannedSeats.setState((plans) => ({ [game]: { ...plans[game], ...change } }));
}
