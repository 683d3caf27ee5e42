import { create } from "zustand";
import { GRID_SETUP } from "../content/setup";
import type { Force } from "../rules/force";
import type { GridMap } from "../rules/map";
import type { Setup } from "../rules/types";

/** The choices on the New grid game screen, which outlast a visit to an editor. */
export const useGridPlan = create<Setup>(() => GRID_SETUP);

/**
 * A force takes the first seat, and whoever had it moves to the second: so two in a row meet each other.
 * Gives the address of the set-up screen.
 */
export function planGridGame({ force, map }: { force?: Force; map?: GridMap }): string {
  const { forces } = useGridPlan.getState();
  const keepsSeat = forces.A === GRID_SETUP.forces.A || forces.A.name === force?.name;
  if (force) useGridPlan.setState({ forces: { A: force, B: keepsSeat ? forces.B : forces.A } });
  if (map) useGridPlan.setState({ map });
  return "/grid/new";
}
