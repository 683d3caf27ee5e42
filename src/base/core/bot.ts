import type { Random } from "./dice";
import type { GameTypes } from "./game";
import type { Level } from "./level";
import type { Side } from "./side";

export interface Decision<G extends GameTypes> {
  /** To be played in order. Only the last may roll dice. */
  readonly commands: readonly G["command"][];
  /** Follows the name of whoever is acting. */
  readonly why?: Why;
  /** The reason is worth giving in a hint, but would only crowd the log. */
  readonly routine?: true;
}

/** It is given its own side's view and chance of its own, so it can know neither the dice nor a secret. */
export type Bot<G extends GameTypes> = (view: G["state"], side: Side, random: Random) => Decision<G>;

export type Bots<G extends GameTypes> = Readonly<Record<Level, Bot<G>>>;

/** How one game takes the computer's seat. */
export interface Computer<G extends GameTypes> {
  readonly bots: Bots<G>;
  /** The id of the piece that plays these commands, if one does. */
  readonly actor: (view: G["state"], commands: readonly G["command"][]) => string | undefined;
}

/** The first of the best. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > most || best === undefined) [best, most] = [item, score];
  }
  return best;
}

/** A short reason, such as "takes shrine 3, out of sight of {who}". The log puts a name to each id. */
export type Why = readonly (string | { readonly who: string })[];

/** "a, b, and c". With no clause there is no reason. */
export function inOneReason(clauses: readonly Why[]): Why | undefined {
  if (clauses.length === 0) return undefined;
  return clauses.flatMap((clause, index) =>
    index === 0 ? clause : [index === clauses.length - 1 ? ", and " : ", ", ...clause],
  );
}
