import { must, ok, type Result } from "../../base/core/result";
import { Collector } from "../../base/files/lists/collector";
import { MAX_ROWS, type Note, type ReadingNotes, type Unreadable } from "../../base/files/lists/lines";
import { quoted } from "../../base/files/problem";
import { faultsOf, MAX_ATTACKS, type Creature, type CreatureAttack } from "../rules/creature";

export interface Reading extends ReadingNotes {
  readonly creatures: readonly Creature[];
  /** The bad cells. Their creatures can be saved as drafts, and put right later. */
  readonly mistakes: readonly Note[];
}

export const STATS = ["strength", "parry", "toughness"] as const;
type Stats = Record<(typeof STATS)[number], string>;

/** A creature, with the lines that its parts came from. */
interface Entry {
  readonly line: number | null;
  readonly creature: Creature;
  readonly attackLines: readonly number[];
}

export function mistakesIn({ line, creature, attackLines }: Entry): Note[] {
  return faultsOf(creature).map(({ field, attack, message }) => {
    const which = attack !== null && creature.attacks.length > 1 ? ` of attack ${attack + 1}` : "";
    return {
      line: attackLines[attack ?? -1] ?? line,
      text: `${quoted(creature.name)}, ${field}${which}: ${message}`,
    };
  });
}

/** For telling whether two cells say the same. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[\s*]/g, "");
}

/** An empty cell in a later row means "as above". */
function agrees({ creature }: Entry, stats: Stats): boolean {
  return STATS.every((stat) => !stats[stat] || !creature[stat] || bare(stats[stat]) === bare(creature[stat]));
}

/** Gathers the rows of a sheet into creatures. */
export class CreatureCollector extends Collector {
  private readonly entries: Entry[] = [];
  /** The places of the entries of each name, latest first. */
  private readonly places = new Map<string, number[]>();
  /** The place of the entry that a row without a name would add to. */
  private above = -1;

  constructor() {
    super("table", "creature");
  }

  override passOver(line: number, text: string): void {
    super.passOver(line, text);
    this.above = -1;
  }

  begin(line: number, name: string, stats: Stats, attacks: readonly CreatureAttack[]): void {
    this.admit(line, quoted(name), "1", MAX_ROWS);
    this.above = this.entries.length;
    this.entries.push({ line, creature: { name, ...stats, attacks: [] }, attackLines: [] });
    this.extend(line, stats, attacks);
  }

  /** Adds to the creature of that name, unless its stats are different. */
  gather(line: number, name: string, stats: Stats, attacks: readonly CreatureAttack[]): void {
    const namesakes = this.places.get(bare(name)) ?? [];
    this.above = namesakes.find((place) => agrees(must(this.entries[place], "creature"), stats)) ?? -1;
    if (this.above >= 0) {
      this.extend(line, stats, attacks);
      return;
    }
    const earlier = this.entries[namesakes[0] ?? -1]?.line;
    if (earlier)
      this.note(line, `${quoted(name)} has other stats on line ${earlier}, so this is a second creature.`);
    this.places.set(bare(name), [this.entries.length, ...namesakes]);
    this.begin(line, name, stats, attacks);
  }

  /** Adds to the creature above. */
  extend(line: number, stats: Stats, attacks: readonly CreatureAttack[]): void {
    const entry = this.entries[this.above];
    if (!entry || !agrees(entry, stats)) {
      this.fault(line, "The name is empty, and the row is not one more attack of a creature just above it.");
      return;
    }
    const creature = { ...entry.creature, attacks: [...entry.creature.attacks, ...attacks] };
    for (const stat of STATS) creature[stat] ||= stats[stat];
    if (creature.attacks.length > MAX_ATTACKS)
      this.fault(line, `${quoted(creature.name)} has more than the limit of ${MAX_ATTACKS} attacks.`);
    const attackLines = [...entry.attackLines, ...attacks.map(() => line)];
    this.entries[this.above] = { ...entry, creature, attackLines };
  }

  finish(kind: string): Result<Reading, Unreadable> {
    const notes = this.verdict(
      "Use a table headed Name, Strength, Parry, Toughness, Attack, Skill and Damage, with a row for each attack.",
    );
    if (!notes.ok) return notes;
    return ok({
      creatures: this.entries.map(({ creature }) => creature),
      kind,
      notes: notes.value,
      mistakes: this.entries.flatMap(mistakesIn).sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    });
  }
}
