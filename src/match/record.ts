import type { GameTypes, OutcomeOf } from "../core/game";
import type { Patch } from "./patch";

export interface Played<G extends GameTypes> {
  readonly kind: "command";
  readonly command: G["command"];
  readonly faces: readonly number[];
  readonly events: readonly G["event"][];
  /** From the state before to the state after, so that a game opens without running any rule. */
  readonly patch: Patch;
  /** The table sent it for the player, as part of the gesture before it. */
  readonly automatic?: true;
  /** It revealed a secret, so it can never be undone. */
  readonly revealing?: true;
}

/** Only the first `to` commands still stand. A take-back is one that unrolls a die. */
export interface Rewound {
  readonly kind: "undo" | "take-back";
  readonly to: number;
}

export type Entry<G extends GameTypes> = Played<G> | Rewound;

export interface RecordHead<G extends GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  readonly dice: { readonly mode: "seeded"; readonly seed: number };
  readonly setup: G["setup"];
  readonly opening: OutcomeOf<G>;
}

/** Entries are only ever added, so each can be stored on its own. */
export interface GameRecord<G extends GameTypes> extends RecordHead<G> {
  readonly entries: readonly Entry<G>[];
}
