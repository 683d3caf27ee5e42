import { deepEqual } from "../../../base/core/equal";
import type { Run } from "../../../base/files/lists/runs";

export function membersOf<T>(rows: readonly Run<T>[]): T[] {
  return rows.flatMap(({ member, count }) => Array.from({ length: count }, () => member));
}

/** Keeps the rows on screen while they still tell the truth, so that two never merge under the typist. */
export function rowsOf<T extends object>(
  members: readonly T[],
  shown: readonly Run<T>[] = [],
): readonly Run<T>[] {
  if (deepEqual(membersOf(shown), members)) return shown;
  const rows: { member: T; count: number }[] = [];
  for (const member of members) {
    const row = rows.find((other) => deepEqual(member, other.member));
    if (row) row.count++;
    else rows.push({ member, count: 1 });
  }
  return rows;
}
