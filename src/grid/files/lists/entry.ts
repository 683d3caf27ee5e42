import { quoted } from "../../../base/files/problem";
import { MIN_STATS, STAT_NAMES, type StatName } from "../../rules/force";
import { MAX_FIGURES, MAX_STAT } from "../setup";

/** So many of one figure. A number that could not be told is null, and `said` holds what was written for it. */
export interface Entry extends Readonly<Record<StatName | "count", number | null>> {
  readonly name: string;
  readonly icon?: string;
  readonly said?: Readonly<Partial<Record<StatName | "count", string>>>;
  /** Why a number could not be told, when the text of it is not the cause. */
  readonly why?: string;
}

export function overLimit({ count, name }: Entry): string {
  return `A count of ${String(count)} for ${quoted(name)} goes over the limit of ${MAX_FIGURES} figures an import.`;
}

export function problemIn(entry: Entry): string | null {
  const { count, said = {} } = entry;
  const who = quoted(entry.name);
  const missing = STAT_NAMES.filter((stat) => entry[stat] === null && !said[stat]);
  if (entry.why && (missing.length > 0 || count === null)) return entry.why;
  if (missing.length > 0)
    return `No ${missing.join(" or ")} is given for ${who}. A figure needs all five stats.`;
  for (const stat of STAT_NAMES) {
    const value = entry[stat];
    if (value === null || value < MIN_STATS[stat] || value > MAX_STAT)
      return `The ${stat} of ${who} must be a whole number from ${MIN_STATS[stat]} to ${MAX_STAT}, not ${quoted(String(value ?? said[stat]))}.`;
  }
  if (count === null || count < 1)
    return `The count of ${who} must be a whole number up to ${MAX_FIGURES}, not ${quoted(String(count ?? said.count ?? ""))}.`;
  return count > MAX_FIGURES ? overLimit(entry) : null;
}
