// What a sweep is asked, and what it answers, as plain JSON. See `run/search/sweep`.
import type { MatchUp } from "./experiment";
import type { Advantage } from "./findings";

export interface SweepQuestion {
  readonly matchUp: MatchUp;
  /** The id of one of the match-up's dials. */
  readonly dial: string;
  /** Rising. */
  readonly values: readonly number[];
  /** At each value, in whole pairs. */
  readonly games: number;
  /** Plays a value at which a warband breaks the limits, in the way that the dial mends it. */
  readonly mend: boolean;
}

export type Mending = "trimmed" | "waived";

export interface SweptPoint {
  readonly at: number;
  readonly result: Advantage;
  readonly mended: Mending | null;
}

export interface LeftOut {
  readonly at: number;
  /** Whole sentences. */
  readonly cause: string;
}

export interface Sweep {
  /** All on the same seeds. There is at least one. */
  readonly points: readonly SweptPoint[];
  /** Behind each point, so far. */
  readonly games: number;
  readonly leftOut: readonly LeftOut[];
  /**
   * The point nearest to an even game, played again on other seeds. Null until the end, and `fresh` is null if one of
   * those games could not be played.
   */
  readonly evenest: { readonly at: number; readonly fresh: Advantage | null } | null;
}

export const SWEEP_BOUNDS = {
  values: { least: 2, most: 25 },
  games: { least: 1, most: 1000 },
  might: { least: 1, most: 999, whole: true },
} as const;
