import type { ReactNode } from "react";
import { LEVEL_NAMES } from "../../base/core/level";
import type { PerSide, Side } from "../../base/core/side";
import { stateOf, type Match } from "../../base/match/match";
import type { Seats } from "../../base/match/seats";
import { phrase, type Phrase } from "../../base/words/phrase";
import { sideNamed, type Named, type Sides } from "../../base/words/sides";
import type { Pictured } from "../kit/icons/icons";
import type { PlayableSummary, Summary } from "../storage/summaries";

/** What the home screen adds for the game behind Continue, which it has opened. */
export interface Scene {
  readonly lastMove: Phrase | null;
  /** The board as the players left it, and those on it whose icons it needs. */
  readonly diorama: ReactNode;
  readonly pictured: readonly Pictured[];
}

/** How a game shows its saved games. Nothing that it gives may hold a secret. */
export interface Summariser<G extends Named = Named> {
  readonly summary: (match: Match<G>) => Omit<PlayableSummary, "game" | "title">;
  /** Draws a summary's `board`, if it is sound. */
  readonly picture: (board: unknown) => ReactNode;
  readonly scene: (match: Match<G>) => Scene;
}

/** Those that have been loaded, by game. A save can't wait for a script. */
export const summarisers = new Map<string, Summariser>();

/** What to call a game that the players have not named. */
export function titleOf(match: Match<Named>): string {
  const { A, B } = stateOf(match).names;
  return `${A.warband} against ${B.warband}`;
}

/** Null until its game's summariser has been loaded. */
export function summaryOf(match: Match<Named>): Summary | null {
  const { game, battle } = match.record;
  const summariser = summarisers.get(game);
  try {
    return summariser
      ? { ...summariser.summary(match), game, ...(battle && { battle }), title: titleOf(match) }
      : null;
  } catch {
    // A fault in wording must not cost the save.
    return null;
  }
}

export function scoreLine(sides: Sides, score: PerSide<number>, seats: Seats): Phrase {
  function seated(side: Side): Phrase {
    const level = seats[side];
    return phrase`${sideNamed(sides, side)}${level ? ` (${LEVEL_NAMES[level]})` : ""}`;
  }
  return phrase`${seated("A")} ${score.A} – ${score.B} ${seated("B")}`;
}

export function nextUp(sides: Sides, side: Side | null): Phrase {
  return side ? phrase`${sideNamed(sides, side)} to play` : phrase`the roll-off is due`;
}
