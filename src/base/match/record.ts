import type { Why } from "../core/bot";
import type { GameTypes, OutcomeOf } from "../core/game";
import type { Level } from "../core/level";
import type { Side } from "../core/side";
import type { Patch } from "./patch";

export interface Played<G extends GameTypes> {
  readonly kind: "command";
  readonly command: G["command"];
  readonly faces: readonly number[];
  /** How many of the faces, from the first, were loaded beforehand. */
  readonly loaded?: number;
  /** The faces that were not loaded are those of real dice, not the seed's. */
  readonly real?: true;
  readonly events: readonly G["event"][];
  /** From the state before to the state after, so that a game opens without running any rule. */
  readonly patch: Patch;
  /** The session sent it for the player, as part of the gesture before it. */
  readonly automatic?: true;
  /** It revealed a secret, so it can never be undone. */
  readonly revealing?: true;
  /** The side for which the computer chose it. */
  readonly computer?: Side;
  /** The computer's reason. */
  readonly why?: Why;
}

/** Only the first `to` commands still stand. A take-back is one that unrolls a die. */
export interface Rewound {
  readonly kind: "undo" | "take-back";
  readonly to: number;
}

/** From here on the computer plays the side at this level, or with null a person does. Undo leaves it be. */
export interface Seated {
  readonly kind: "seat";
  readonly side: Side;
  readonly level: Level | null;
}

export const DICE_MODES = ["seeded", "real"] as const;

export type DiceMode = (typeof DICE_MODES)[number];

/** From here on the dice are these, in place of the head's. Undo leaves it be. */
export interface DiceChanged {
  readonly kind: "dice";
  readonly mode: DiceMode;
  readonly seed: number;
}

/** The commands after it roll these faces first, in place of any loaded earlier. Undo leaves it be. */
interface Loaded {
  readonly kind: "load";
  readonly faces: readonly number[];
}

/** The player of a ladder battle has asked for a hint. Undo leaves it be. */
interface Hinted {
  readonly kind: "hint";
}

export type Setting = Seated | DiceChanged | Loaded | Hinted;

export type Entry<G extends GameTypes> = Played<G> | Rewound | Setting;

/** Whether the entry changes how the game is played, and neither makes nor unmakes a command. */
export function isSetting<G extends GameTypes>(entry: Entry<G>): entry is Setting {
  return entry.kind === "seat" || entry.kind === "dice" || entry.kind === "load" || entry.kind === "hint";
}

export interface RecordHead<G extends GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  /** The id of the rung, in a battle of the ladder. A branch leaves it behind, and so earns no stars. */
  readonly battle?: string;
  readonly dice: { readonly mode: "seeded"; readonly seed: number };
  readonly setup: G["setup"];
  readonly opening: OutcomeOf<G>;
}

/** Entries are only ever added, so each can be stored on its own. */
export interface GameRecord<G extends GameTypes> extends RecordHead<G> {
  readonly entries: readonly Entry<G>[];
}
