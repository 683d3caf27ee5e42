import type { ReadyPuzzle } from "./puzzle";
import found from "./puzzles.json" with { type: "json" };

/** From easy to hard. */
export const READY_PUZZLES = found as readonly ReadyPuzzle[];
