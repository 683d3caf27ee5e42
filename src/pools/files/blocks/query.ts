import type { Role } from "../../../base/files/lists/draft";
import type { Creature, CreatureAttack } from "../../rules/creature";

/** Another reading of one creature. With no change, the creature would be left out. */
export interface Query {
  readonly text: string;
  readonly label: string;
  readonly change: ((creature: Creature) => Creature) | null;
}

type Stats = Pick<Creature, "strength" | "parry" | "toughness">;

/** Takes down what is found in stat blocks. Attacks and queries belong to the creature last begun. */
export interface Recorder {
  note(line: number, text: string): void;
  fault(line: number, message: string): void;
  mark(line: number, role: Role): void;
  query(...queries: readonly Query[]): void;
  begin(line: number, name: string, stats: Stats, attacks: readonly CreatureAttack[]): void;
  extend(line: number, stats: Stats, attacks: readonly CreatureAttack[]): void;
}
