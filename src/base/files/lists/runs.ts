export interface Run<T> {
  readonly member: T;
  readonly count: number;
}

/** Neighbours that agree in these keys. The order is kept. */
export function runsOf<T>(members: readonly T[], keys: readonly (keyof T)[]): Run<T>[] {
  const runs: { member: T; count: number }[] = [];
  for (const member of members) {
    const last = runs.at(-1);
    if (last && keys.every((key) => last.member[key] === member[key])) last.count += 1;
    else runs.push({ member, count: 1 });
  }
  return runs;
}
