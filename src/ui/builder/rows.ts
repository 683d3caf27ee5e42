import type { Run } from "../../files/table/runs";

function areEqual<T extends object>(one: T, other: T | undefined): boolean {
  return (Object.keys({ ...one, ...other }) as (keyof T)[]).every((key) => one[key] === other?.[key]);
}

export function membersOf<T>(rows: readonly Run<T>[]): T[] {
  return rows.flatMap(({ member, count }) => Array.from({ length: count }, () => member));
}

/** Keeps the rows on screen while they still tell the truth, so that two never merge under the typist. */
export function rowsOf<T extends object>(
  members: readonly T[],
  shown: readonly Run<T>[] = [],
): readonly Run<T>[] {
  const listed = membersOf(shown);
  if (listed.length === members.length && listed.every((one, n) => areEqual(one, members[n]))) return shown;
  const rows: { member: T; count: number }[] = [];
  for (const member of members) {
    const row = rows.find((other) => areEqual(member, other.member));
    if (row) row.count++;
    else rows.push({ member, count: 1 });
  }
  return rows;
}
