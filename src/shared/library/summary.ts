import type { ReactNode } from "react";
import { LEVEL_NAMES } from "../../base/core/level";
import type { PerSide, Side } from "../../base/core/side";
import type { Seats } from "../../base/match/seats";
import { phrase, type Phrase } from "../../base/words/phrase";
import { sideNamed, type Sides } from "../../base/words/sides";
import type { Pictured } from "../kit/icons/icons";

/** All that a list of saved games may show of one, whichever game it is. It holds no secret. */
export interface Summary {
  readonly colours: Sides["colours"];
  readonly over: boolean;
  readonly score: Phrase;
  /** The round and whose turn it is, or the result. */
  readonly standing: Phrase;
  readonly lastMove: () => Phrase | null;
  /** The empty board. */
  readonly picture: ReactNode;
  /** The board as the players left it, and those on it whose icons it needs. */
  readonly diorama: ReactNode;
  readonly pictured: readonly Pictured[];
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
