import { MASTER_RUNGS } from "./master-rungs";
import { NOVICE_RUNGS } from "./novice-rungs";
import type { Rung } from "./rung";
import { VETERAN_RUNGS } from "./veteran-rungs";

/** From the easiest up, as `npm run bench -- ladder` measures them. */
export const LADDER: readonly Rung[] = [...NOVICE_RUNGS, ...VETERAN_RUNGS, ...MASTER_RUNGS];

export function rungOf(id: string | undefined): Rung | undefined {
  return LADDER.find((rung) => rung.id === id);
}
