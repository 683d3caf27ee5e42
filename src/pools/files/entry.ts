import type { Note } from "../../base/files/lists/lines";
import { quoted } from "../../base/files/problem";
import { faultsOf, type Creature } from "../rules/creature";

/** A bad stat is no problem, as its creature can be saved as a draft. A row that can't be placed is one. */
export interface CreatureEntry extends Creature {
  readonly problem?: string;
}

export interface Bestiary {
  readonly creatures: readonly Creature[];
  /** The bad stats. Their creatures can be saved as drafts, and put right later. */
  readonly mistakes: readonly Note[];
}

export const STATS = ["strength", "parry", "toughness"] as const;
export type Stats = Record<(typeof STATS)[number], string>;

/** A preview asks about every creature at each key press. */
const knownFaults = new WeakMap<Creature, ReturnType<typeof faultsOf>>();

export function mistakesIn(
  creature: Creature,
  line: number | null,
  attackLines: readonly number[] = [],
): Note[] {
  const faults = knownFaults.get(creature) ?? faultsOf(creature);
  knownFaults.set(creature, faults);
  return faults.map(({ field, attack, message }) => {
    const which = attack !== null && creature.attacks.length > 1 ? ` of attack ${attack + 1}` : "";
    return {
      line: attackLines[attack ?? -1] ?? line,
      text: `${quoted(creature.name)}, ${field}${which}: ${message}`,
    };
  });
}
