import { createContext } from "react";
import type { Options } from "../../rules/options";
import type { Setup } from "../../rules/state";

/** The game that Start would begin. */
export interface ReadyGame {
  readonly setup: Setup;
  /** Begins it by other options, with the seats and dice that were chosen, and goes to the table. */
  readonly playBy: (options: Options) => void;
}

/** What New game tells the panels that other parts add to it. Null while something stands in the way of Start. */
export const ReadyGameContext = createContext<ReadyGame | null>(null);
