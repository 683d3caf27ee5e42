import { create } from "zustand";
import type { Seats } from "../match/seats";
import { PEOPLE } from "./begin";
import type { GameId } from "./game-kinds";

export interface Seating {
  readonly seats: Seats;
  /** Whether the board is set up for the players. */
  readonly quick: boolean;
}

const USUAL: Seating = { seats: PEOPLE, quick: false };

/** Who is to play, on each New game screen. */
export const usePlannedSeats = create<Record<GameId, Seating>>(() => ({ might: USUAL, grid: USUAL }));

export function planSeats(game: GameId, change: Partial<Seating>): void {
  usePlannedSeats.setState((plans) => ({ [game]: { ...plans[game], ...change } }));
}
