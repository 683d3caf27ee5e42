import { several } from "../../content/several";
import { damageFrom } from "../../rules/might/attack-table";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import type { Recruit } from "../../rules/might/warband";

export interface Row {
  readonly recruit: Recruit;
  readonly count: number;
}

function areEqual(one: Recruit, other: Recruit | undefined): boolean {
  return (["name", "class", "might", "icon", "photo"] as const).every((key) => one[key] === other?.[key]);
}

export function fightersOf(rows: readonly Row[]): Recruit[] {
  return rows.flatMap(({ recruit, count }) => several(count, recruit));
}

/** Keeps the rows on screen while they still tell the truth, so that two never merge under the typist. */
export function rowsOf(fighters: readonly Recruit[], shown: readonly Row[] = []): readonly Row[] {
  const listed = fightersOf(shown);
  if (listed.length === fighters.length && listed.every((one, n) => areEqual(one, fighters[n]))) return shown;
  const rows: { recruit: Recruit; count: number }[] = [];
  for (const recruit of fighters) {
    const row = rows.find((other) => areEqual(recruit, other.recruit));
    if (row) row.count++;
    else rows.push({ recruit, count: 1 });
  }
  return rows;
}

/** The Might left after each wound of a single hit, down to 0. */
export function woundsOf(might: number): number[] {
  if (might < 1) return [];
  const { mightLeft } = damageFrom(might, 1, 0, DEFAULT_OPTIONS);
  return [mightLeft, ...woundsOf(mightLeft)];
}
