// What the coach finds. All of it is plain data, so that a worker can post it.
import type { GameTypes } from "../core/game";
import type { Outlook } from "../core/judge";
import type { PerSide, Side } from "../core/side";
import type { Point } from "../geometry/point";
import type { Phrase } from "../words/phrase";

/** A point of the graph. Its other fields tell of what happens between it and the next. */
export interface Stop {
  /** How many commands had been played. */
  readonly at: number;
  /** Side A's expected score, with a draw as half. */
  readonly chance: number;
  readonly round: number;
  readonly kind: "set-up" | "roll-off" | "activation" | "edit" | "concession" | "other" | "end";
  /** Who is activated. */
  readonly side: Side | null;
  readonly unit: string | null;
  /** Each with the side that lost it. */
  readonly kills: readonly { readonly unit: string; readonly side: Side }[];
  /** One of the few great swings. */
  readonly turning: boolean;
  /** What happened, in a sentence or two. */
  readonly words: Phrase;
}

export interface Graph {
  /** From the opening to the end, or to where an unfinished game stands. */
  readonly stops: readonly Stop[];
  /** The index of the stop whose swing did most for the winner, if any did much. */
  readonly turningPoint: number | null;
}

/** From one stop to the next, for side A. Both parts are 0 for an edit or a concession, and otherwise add up to `change`. */
export interface Swing {
  readonly change: number;
  /** How the rolls fell, against their odds. */
  readonly dice: number;
  /** What the play was worth before its dice. Only `loss` says that it was at fault. */
  readonly decision: number;
  /** The win chance that each side gave away, against Master's play. */
  readonly loss: PerSide<number>;
}

/** Commands of one side, up to the first roll, and what a board needs to draw them. Places are inches or squares. */
export interface Play<G extends GameTypes> {
  readonly commands: readonly G["command"][];
  readonly unit: string | null;
  /** Each begins where the unit stood. */
  readonly paths: readonly (readonly Point[])[];
  readonly target: string | null;
  /** What it puts down: fighters, or with a null unit a shrine. */
  readonly placed: readonly { readonly unit: string | null; readonly at: Point }[];
  /** Such as "Archer 1 moves to shrine 2 and shoots Soldier 2 with 3 dice." */
  readonly words: Phrase;
}

/** "best" is Master's own play, or as good. "good" falls short by too little to tell. */
export type Grade = "best" | "good" | "mistake" | "blunder";

/** One activation, or one step of the set-up, judged by its odds. */
export interface Verdict<G extends GameTypes> {
  readonly side: Side;
  readonly round: number;
  /** How many commands had been played before its worst choice. Both plays start there. */
  readonly at: number;
  readonly grade: Grade;
  /** The win chance and the points by which it fell short of Master's play. Never negative. */
  readonly cost: Outlook;
  /** The cost in a player's words, such as "about 12 wins in 100". Empty unless it was a mistake. */
  readonly price: string;
  readonly played: Play<G>;
  /** Null if the grade is "best". */
  readonly better: Play<G> | null;
  /** Why the better play is better. Empty if there is none. */
  readonly reason: Phrase;
}

/** Where side A's chance came from. With a half, they add up to the last stop's chance. */
export interface Causes {
  readonly matchUp: number;
  readonly setUp: number;
  readonly dice: number;
  /** Only as much as the faults that were found account for. */
  readonly play: number;
  /** The judge's second thoughts, and faults too small to find. */
  readonly unexplained: number;
  /** Edits, loaded dice and a concession. */
  readonly other: number;
}

export interface Analysis<G extends GameTypes> extends Graph {
  /** One for each stop but the last, as far as the coach has got. */
  readonly swings: readonly Swing[];
  readonly loss: PerSide<number>;
  /** At most three each, the costliest first. */
  readonly mistakes: PerSide<readonly Verdict<G>[]>;
  /** Missions are still secret, so no mistake is shown: the better play would give them away. */
  readonly withheld: boolean;
  /** Null until every swing is in. */
  readonly account: { readonly causes: Causes; readonly words: Phrase } | null;
}

/** A second attempt at a mistake. */
export interface Retry<G extends GameTypes> {
  readonly verdict: Verdict<G>;
  /** Against the first attempt. */
  readonly compared: "better" | "same" | "worse";
  readonly words: Phrase;
}
