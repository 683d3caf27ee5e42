// What an estimate and Make it fair answer, as plain JSON. See `run/search/fair`.
import type { Options } from "../../might/rules/options";
import type { Comparison } from "./findings";

/** The first army's score, and how many games it rests on. */
export interface Measured {
  readonly score: Comparison;
  readonly games: number;
}

export interface Fairness {
  /** The match-up's, with this handicap in place of any other in Fate. Side A's is the first army's. */
  readonly options: Options;
  /** False if those are the options that it was given. Then `before` is `after`. */
  readonly changed: boolean;
  /** Why it is still not even: the most that was tried is too little, or one Fate tips it the other way. */
  readonly obstacle: "too-weak" | "too-coarse" | null;
  /** As the match-up was given. Both are from seeds that had no part in the choice. */
  readonly before: Measured;
  readonly after: Measured;
  /** All that were played. */
  readonly games: number;
}
