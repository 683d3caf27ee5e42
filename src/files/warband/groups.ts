import type { Recruit, Warband } from "../../rules/might/warband";

export interface Group {
  readonly fighter: Recruit;
  readonly count: number;
}

/** Neighbours that differ in nothing but their photos, which only JSON carries. The order is kept. */
export function groupsOf({ fighters }: Warband): Group[] {
  const groups: { fighter: Recruit; count: number }[] = [];
  for (const fighter of fighters) {
    const last = groups.at(-1);
    const isSame = (["name", "class", "might", "icon"] as const).every(
      (key) => last?.fighter[key] === fighter[key],
    );
    if (last && isSame) last.count += 1;
    else groups.push({ fighter, count: 1 });
  }
  return groups;
}
