import type { Doubt, Line, Role } from "../../base/files/lists/draft";
import type { LineProblem, Note, SourceLine } from "../../base/files/lists/lines";
import { quoted } from "../../base/files/problem";
import { MAX_ATTACKS, type Creature, type CreatureAttack } from "../rules/creature";
import type { Query, Recorder } from "./blocks/query";
import { STATS, type CreatureEntry, type Stats } from "./entry";

/** A creature, with the lines that its parts came from. */
interface Found {
  readonly line: number;
  creature: CreatureEntry;
  readonly attackLines: number[];
  readonly queries: Query[];
}

/** For telling whether two cells say the same. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[\s*]/g, "");
}

/** An empty cell in a later row means "as above". */
function agrees({ creature }: Found, stats: Stats): boolean {
  return STATS.every((stat) => !stats[stat] || !creature[stat] || bare(stats[stat]) === bare(creature[stat]));
}

/** Gathers rows or stat blocks into creatures, and keeps what was made of each line. */
export class CreatureCollector implements Recorder {
  readonly notes: Note[] = [];
  /** Faults in the headings, which spoil every row. */
  readonly problems: LineProblem[] = [];
  private readonly found = new Map<number, Found[]>();
  private readonly roles = new Map<number, Role>();
  /** The creatures of each name, latest first. */
  private readonly named = new Map<string, Found[]>();
  /** The creature that a row without a name would add to. */
  private above: Found | undefined;

  note(line: number | null, text: string): void {
    this.notes.push({ line, text });
  }

  fault(line: number, message: string): void {
    this.problems.push({ line, message });
  }

  mark(line: number, role: Role): void {
    this.roles.set(line, role);
  }

  passOver(line: number, text: string): void {
    this.notes.push({ line, text: `Passed over ${quoted(text)}, which is not a creature.`, weight: "echo" });
    this.above = undefined;
  }

  /** Keeps a row that can't be used, so that it can be skipped and the rest imported. */
  reject(line: number, creature: Creature, problem: string): void {
    this.place(line, { ...creature, problem });
  }

  /** Doubts the creature above. */
  query(...queries: readonly Query[]): void {
    this.above?.queries.push(...queries);
  }

  begin(line: number, name: string, stats: Stats, attacks: readonly CreatureAttack[]): void {
    this.above = this.place(line, { name, ...stats, attacks: [] });
    this.named.set(bare(name), [this.above, ...(this.named.get(bare(name)) ?? [])]);
    this.extend(line, stats, attacks);
  }

  /** Adds to the creature of that name, unless its stats are different. */
  gather(line: number, name: string, stats: Stats, attacks: readonly CreatureAttack[]): void {
    const namesakes = this.named.get(bare(name)) ?? [];
    this.above = namesakes.find((each) => agrees(each, stats));
    if (this.above) {
      this.extend(line, stats, attacks);
      return;
    }
    const earlier = namesakes[0]?.line;
    if (earlier)
      this.note(line, `${quoted(name)} has other stats on line ${earlier}, so this is a second creature.`);
    this.begin(line, name, stats, attacks);
  }

  /** Adds to the creature above. */
  extend(line: number, stats: Stats, attacks: readonly CreatureAttack[]): void {
    const { above } = this;
    if (!above || !agrees(above, stats)) {
      const problem = "The name is empty, and the row is not one more attack of a creature just above it.";
      this.reject(line, { name: "", ...stats, attacks }, problem);
      return;
    }
    const { name } = above.creature;
    const kept = attacks.slice(0, MAX_ATTACKS - above.creature.attacks.length);
    const creature = { ...above.creature, attacks: [...above.creature.attacks, ...kept] };
    for (const stat of STATS) creature[stat] ||= stats[stat];
    above.creature = creature;
    above.attackLines.push(...kept.map(() => line));
    this.mark(line, "detail");
    if (kept.length < attacks.length)
      this.reject(
        line,
        { name, ...stats, attacks: attacks.slice(kept.length, kept.length + MAX_ATTACKS) },
        `${quoted(name)} has more than the limit of ${MAX_ATTACKS} attacks.`,
      );
  }

  /** The lines of a creature's attacks, unless it has been changed since it was read. */
  attackLines(line: number, creature: Creature): readonly number[] | undefined {
    return this.found.get(line)?.find((each) => each.creature.attacks === creature.attacks)?.attackLines;
  }

  lineOf({ line, text }: SourceLine): Line<CreatureEntry> {
    const here = this.found.get(line) ?? [];
    const entries = here.map(({ creature }) => creature);
    const doubts = here.flatMap(({ queries }, at) =>
      queries.map(({ change, ...words }): Doubt<CreatureEntry> => {
        const onto = (now: readonly CreatureEntry[]): readonly CreatureEntry[] =>
          now.length === entries.length
            ? now.flatMap((each, place) => (place === at ? (change?.(each) ?? []) : each))
            : now;
        return { ...words, entries: onto(entries), onto };
      }),
    );
    const role = entries.length > 0 ? "entries" : (this.roles.get(line) ?? "passed");
    return { number: line, text, role, entries, doubts };
  }

  private place(line: number, creature: CreatureEntry): Found {
    const found = { line, creature, attackLines: [], queries: [] };
    this.found.set(line, [...(this.found.get(line) ?? []), found]);
    return found;
  }
}
