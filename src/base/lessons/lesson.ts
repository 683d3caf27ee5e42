import type { GameTypes } from "../core/game";
import type { Point } from "../geometry/point";

/** Plain words, and the rule behind them. */
export interface Teaching {
  readonly text: string;
  readonly rule: string;
}

/** Something on the board to look at, in inches. */
export interface Pointer {
  readonly at: Point;
  readonly radius: number;
  readonly label: string;
  /** A place to go is tinted. A piece is only ringed. */
  readonly place?: boolean;
}

/** Why each kind of command is a mistake when it was not asked for. */
type Slips = Readonly<Partial<Record<string, Teaching>>>;

export interface Scripted<G extends GameTypes> {
  readonly command: G["command"];
  readonly dice?: readonly number[];
}

/** What the learner reads, and what the enemy does meanwhile. */
export interface Scene<G extends GameTypes> extends Teaching {
  /** Leaves out the commands that the session plays by itself. */
  readonly enemy?: readonly Scripted<G>[];
  /** Whether the game's table of rolls is shown with it. */
  readonly showsLookup?: boolean;
}

/** One thing to do. */
export interface Goal<G extends GameTypes> {
  readonly ask: string;
  /** How to do it from the keyboard. */
  readonly keys: string;
  /** The kinds of command that may lead to it. */
  readonly kinds: readonly string[];
  /** Every roll made on the way shows these faces. */
  readonly dice?: readonly number[];
  /** Why a command of the right kind won't do. */
  readonly wrong?: Teaching;
  /** In place of the lesson's own. */
  readonly slips?: Slips;
  readonly pointers?: (state: G["state"]) => readonly Pointer[];
  /** The next command of one way to do it, from any position on the way. */
  readonly answer: (state: G["state"]) => G["command"] | null;
  /** Asked after each gesture, with what that gesture caused. */
  readonly isMet: (state: G["state"], events: readonly G["event"][]) => boolean;
}

export type Task<G extends GameTypes> = Scene<G> & Goal<G>;

export interface Heading {
  /** Part of the lesson's address, and how progress remembers it. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
}

export interface Lesson<G extends GameTypes> extends Heading {
  readonly setup: G["setup"];
  readonly opening: G["state"];
  readonly slips: Slips;
  readonly tasks: readonly Task<G>[];
  readonly ending: Scene<G>;
}

/** A goal's test for an event of this kind. */
export function once(
  kind: string,
): (state: unknown, events: readonly { readonly kind: string }[]) => boolean {
  return (_, events) => events.some((event) => event.kind === kind);
}

/** A goal that is one press of a button, in either game. */
export function press<const Kind extends string>(
  kind: Kind,
  ask: string,
  keys: string,
): Pick<Goal<GameTypes>, "ask" | "keys" | "kinds"> & { answer: () => { kind: Kind }; isMet: () => boolean } {
  return { ask, keys, kinds: [kind], answer: () => ({ kind }), isMet: () => true };
}
