import { ok, type Result } from "../../../base/core/result";
import { wholeNumber } from "../../../base/files/lists/cells";
import { Collector } from "../../../base/files/lists/collector";
import type { ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { quoted } from "../../../base/files/problem";
import { MIN_STATS, STAT_NAMES, type Force, type Profile, type StatName } from "../../rules/force";
import { MAX_FIGURES, MAX_STAT } from "../setup";

export interface Reading extends ReadingNotes {
  readonly force: Force;
}

/** A row of a sheet or an item of a list, as it was written. */
interface Entry {
  readonly name: string | null;
  readonly stats: ReadonlyMap<StatName, string>;
  readonly count: string;
  readonly icon: string;
}

/** What players call each stat. The last is its initial. */
export const STAT_TITLES: Readonly<Record<StatName, readonly string[]>> = {
  speed: ["speed", "spd", "movement", "move", "mv", "s"],
  range: ["range", "rng", "r"],
  attack: ["attack", "atk", "att", "a"],
  defence: ["defence", "defense", "def", "d"],
  life: ["life", "lives", "health", "hit points", "hp", "wounds", "l"],
};

export const EXAMPLE = "3 Watchers: speed 2, range 4, attack 1, defence 1, life 3";

/** Gathers the figures that a reader finds, and holds sheets and lists to the same checks. */
export class ForceCollector extends Collector {
  private readonly figures: Profile[] = [];

  constructor() {
    super("force", "figure");
  }

  add(line: number, entry: Entry): void {
    const who = entry.name === null ? "the figure" : quoted(entry.name);
    if (this.leavesOut(line, who, entry.count)) return;
    const missing = STAT_NAMES.filter((stat) => !entry.stats.get(stat));
    if (missing.length > 0) {
      this.fault(line, `No ${missing.join(" or ")} is given for ${who}. A figure needs all five stats.`);
      return;
    }
    const stats = { ...MIN_STATS };
    for (const [stat, written] of entry.stats) {
      const value = wholeNumber(written);
      if (value === null || value < MIN_STATS[stat] || value > MAX_STAT) {
        const bounds = `a whole number from ${MIN_STATS[stat]} to ${MAX_STAT}`;
        this.fault(line, `The ${stat} of ${who} must be ${bounds}, not ${quoted(written)}.`);
        return;
      }
      stats[stat] = value;
    }
    if (entry.name === null) this.note(line, "No name is given, so it is called Figure.");
    const figure = { name: entry.name ?? "Figure", ...stats, ...(entry.icon && { icon: entry.icon }) };
    const length = this.admit(line, who, entry.count, MAX_FIGURES);
    this.figures.push(...Array.from({ length }, () => figure));
  }

  finish(kind: string, fallbackName: string): Result<Reading, Unreadable> {
    const { name = fallbackName, colour, figures } = this;
    const notes = this.verdict(
      `Write each like “${EXAMPLE}”, or use a table headed Name, Speed, Range, Attack, Defence and Life.`,
    );
    if (!notes.ok) return notes;
    return ok({ force: { name, figures, ...(colour && { colour }) }, kind, notes: notes.value });
  }
}
