import { runsOf } from "../../../base/files/lists/runs";
import type { Recruit, Warband } from "../../rules/warband";

interface Group {
  readonly fighter: Recruit;
  readonly count: number;
}

/** Neighbours that differ in nothing but their photos, which only JSON carries. The order is kept. */
export function groupsOf({ fighters }: Warband): Group[] {
  return runsOf(fighters, ["name", "class", "might", "icon"]).map(({ member, count }) => ({
    fighter: member,
    count,
  }));
}
