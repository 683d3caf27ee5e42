import { sumBy } from "es-toolkit";
import { MAX_STARS } from "../../base/files/progress";
import { LADDER } from "../content/ladder/ladder";
import type { Rung } from "../content/ladder/rung";

interface Climb {
  readonly won: number;
  readonly possible: number;
  /** The lowest that has not been won, or else the lowest that is short of a star. */
  readonly next: Rung | undefined;
}

export function climbOf(stars: ReadonlyMap<string, number>): Climb {
  const best = ({ id }: Rung): number => stars.get(id) ?? 0;
  return {
    won: sumBy(LADDER, best),
    possible: LADDER.length * MAX_STARS,
    next: LADDER.find((rung) => best(rung) === 0) ?? LADDER.find((rung) => best(rung) < MAX_STARS),
  };
}
