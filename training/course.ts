import type { Bot } from "../src/base/core/bot";
import type { Random } from "../src/base/core/dice";
import type { Outlook } from "../src/base/core/judge";
import type { Side } from "../src/base/core/side";
import type { Network, Shape } from "../src/base/learning/network";
import type { Position } from "../src/base/learning/position";
import type { Named } from "../src/base/words/sides";
import type { Arena } from "../src/lab/run/game/play";

/** A command, between the positions that the viewer saw. */
export interface Roll<G extends Named> {
  readonly before: G["state"];
  readonly command: G["command"];
  readonly after: G["state"];
  readonly viewer: Side;
}

/** Some games are played, and then the network learns from all that are remembered. */
export interface Generation {
  readonly games: number;
  /** Games that stop where `isSetUp` says. They are cheap, and a whole game shows only one set-up. */
  readonly setUps: number;
  /** Each takes a batch on each thread. */
  readonly steps: number;
  /** It falls to nothing as the steps go by. */
  readonly rate: number;
}

/** All that training needs to know of one game. */
export interface Course<G extends Named> {
  readonly arena: Arena<G>;
  /** Where its weights are kept, from the top of the project. */
  readonly file: string;
  readonly shape: Shape;
  readonly generations: readonly Generation[];
  /** As a `Lesson` takes it. */
  readonly lambda: number;
  /** The positions that each thread remembers. The oldest games make way. */
  readonly memory: number;
  /** Makes it a further course: it begins with the weights in the file, and changes only those at these places. */
  readonly mends?: readonly number[];
  /** Must be legal. */
  setup(random: Random): G["setup"];
  /** Who plays both sides. The first generation is played without the network. */
  player(network: Network | null): Bot<G>;
  /** Plays at random, so that bad positions are seen too. It may leave a decision to the player. */
  stray(view: G["state"], side: Side, random: Random): ReturnType<Bot<G>> | null;
  /** The chance of straying from here to the next position that is learned from. Null if this is not one. */
  straying(state: G["state"], network: Network | null): number | null;
  isSetUp(state: G["state"]): boolean;
  positionOf(view: G["state"], viewer: Side): Position;
  /** A guess at what a roll did to side A's outlook, to be taken off as noise. Its mean must be exactly 0. */
  luck(network: Network, roll: Roll<G>): Outlook | null;
  /** Less than 1 for a kind of game whose swings are so large that they would drown the rest. */
  weight?(setup: G["setup"]): number;
  /** Side A's, in a game that is over. */
  margin(state: G["state"]): number;
}
