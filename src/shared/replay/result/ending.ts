import type { ReactNode } from "react";
import type { PerSide, Side } from "../../../base/core/side";
import type { Seats } from "../../../base/match/seats";
import type { Accent, Phrase } from "../../../base/words/phrase";

interface Score {
  readonly name: Accent;
  readonly sums: readonly (readonly [what: string, amount: number])[];
  readonly total: string;
}

/** How a game ended, whichever game it is, and what may follow it. */
export interface Ending {
  readonly headline: Phrase;
  readonly winner: Side | "draw";
  /** What the score alone doesn't tell. */
  readonly remark: Phrase;
  readonly scores: PerSide<Score>;
  /** The missions, now that none is secret. */
  readonly missions?: ReactNode;
  /** Each gives the new game's id. */
  readonly rematch: (swap: boolean) => string;
  readonly nextLevel: (seats: Seats) => Promise<string>;
}
