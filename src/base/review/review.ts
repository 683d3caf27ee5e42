import type { PerSide } from "../core/side";
import type { Phrase } from "../words/phrase";
import type { Sides } from "../words/sides";
import type { Luck } from "./luck";

export interface RoundScore {
  /** 0 for the set-up. */
  readonly number: number;
  /** How many commands had been played when it began. */
  readonly from: number;
  /** As it ended, or as it stands. */
  readonly score: PerSide<number>;
}

/** How a game went, whichever game it is. It holds no secret. */
export interface GameReview {
  readonly sides: Sides;
  readonly over: boolean;
  /** The game's own words for a round and for its score. */
  readonly terms: { readonly round: string; readonly score: string };
  readonly rounds: readonly RoundScore[];
  /** Whether the score leaves out missions that are still secret. */
  readonly secrets: boolean;
  readonly edited: boolean;
  readonly luck: Luck;
}

/** What happened in a round: the things that mattered, and every line of the log. */
export interface Story {
  readonly brief: readonly Phrase[];
  readonly full: readonly Phrase[];
}

export function roundTitle(roundName: string, number: number): string {
  return number === 0 ? "Set-up" : `${roundName} ${number}`;
}
