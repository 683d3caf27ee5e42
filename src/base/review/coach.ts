import type { Judge } from "../core/judge";
import type { Side } from "../core/side";
import type { Phrase } from "../words/phrase";
import type { Tense } from "../words/review/reason";
import type { Play, Stop } from "./analysis";
import type { Coached, Turns } from "./turns";

/** Two plays from one position. Each is legal there, and only its last command may roll. */
export interface Contrast<G extends Coached> {
  readonly view: G["state"];
  readonly side: Side;
  readonly played: readonly G["command"][];
  readonly better: readonly G["command"][];
}

/** A command that rolled, between the positions that `side` saw. */
export interface Throw<G extends Coached> {
  readonly before: G["state"];
  readonly command: G["command"];
  readonly faces: readonly number[];
  readonly after: G["state"];
  readonly side: Side;
}

/** How Master answers a step: by exact odds, by a quick look, in many ways by chance, or without judging it at all. */
export type Opinion = "firm" | "rough" | "loose" | "none";

/** What the coach needs to know of one game. */
export interface Coach<G extends Coached> extends Turns<G> {
  readonly judge: Judge<G>;
  /** Its word for a round. */
  readonly round: string;
  /** An amount of its score, in its own words. */
  readonly points: (amount: number) => string;
  winner(state: G["state"]): Side | "draw" | null;
  activeIn(state: G["state"]): string | null;
  fallenIn(state: G["state"]): Stop["kills"];
  opinionOn(view: G["state"]): Opinion;
  /** In points, what the scorer makes of a play, to compare with another. Null for a kind that it doesn't price. */
  scorersPrice(view: G["state"], commands: readonly G["command"][]): number | null;
  /** Whether the judge weighs this command without the rest of its activation, which is then a choice of its own. */
  standsAlone(command: G["command"]): boolean;
  /** The win chance that the roll gave its side, less the mean over every way that it could have fallen. */
  luckOf(roll: Throw<G>): number;
  /** What happened between two stops. */
  tell(events: readonly G["event"][], view: G["state"]): Phrase;
  playOf(view: G["state"], commands: readonly G["command"][]): Play<G>;
  /** It is true of the position, and names no mission. */
  reasonFor(contrast: Contrast<G>, tense: Tense): Phrase;
}
