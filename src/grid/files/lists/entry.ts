import { quoted } from "../../../base/files/problem";
import { MIN_STATS, STAT_NAMES, type StatName } from "../../rules/force";
import { MAX_FIGURES, MAX_STAT } from "../setup";

/** So many of one figure. A number that could not be told is null, and `said` holds what was written for it. */
export interface Entry extends Readonly<Record<StatName | "count", number | null>> {
  readonly name: string;
  readonly icon?: string;
  readonly said?: Readonly<Partial<Record<StatName | "count", string>>>;
}

export function problemIn(entry: Entry): string | null {
  const { count, said = {} } = entry;
  const who = quoted(entry.name);
  const missing = STAT_NAMES.filter((stat) => entry[stat] === null && !said[stat]);
  if (missing.length > 0)
    return `No ${missing.join(" or ")} is given for ${who}. A figure needs all five stats.`;
  for (const stat of STAT_NAMES) {
    const value = entry[stat];
    if (value === null || value < MIN_STATS[stat] || value > MAX_STAT)
      return `The ${stat} of ${who} must be a whole number from ${MIN_STATS[stat]} to ${MAX_STAT}, not ${quoted(String(value ?? said[stat]))}.`;
  }
  if (count === null)
    return `The count of ${who} must be a whole number up to ${MAX_FIGURES}, not ${quoted(said.count ?? "")}.`;
  return count > MAX_FIGURES
    ? `A count of ${count} for ${who} goes over the limit of ${MAX_FIGURES} figures an import.`
    : null;
}
