import * as z from "zod/mini";
import { perSide, type PerSide } from "../../base/core/side";
import { bothSides } from "../../base/files/schema";
import { refLike, refSchema, resolve, type Ref } from "../../shared/library/refs";
import { withFirst } from "../../shared/session/planned-lists";
import { remembered } from "../../shared/storage/remembered";
import { GRID_SETUP } from "../content/setup";
import { FORCE_FORMAT, MAP_FORMAT } from "../files/setup";
import type { Force } from "../rules/force";
import type { GridMap } from "../rules/map";
import type { Options } from "../rules/options";
import type { Setup } from "../rules/types";
import { FORCE_CATALOGUE, MAP_CATALOGUE } from "./catalogues";

/** A set-up as it is chosen, which refers to its forces and map. */
export interface Plan {
  readonly players: PerSide<string>;
  readonly forces: PerSide<Ref<Force>>;
  readonly map: Ref<GridMap>;
  readonly options: Options;
}

// A number that is half typed is NaN, which JSON writes as null.
const typed = z.catch(z.number(), NaN);

export const planSchema: z.ZodMiniType<Plan> = z.object({
  players: bothSides(z.string()),
  forces: bothSides(refSchema(FORCE_FORMAT)),
  map: refSchema(MAP_FORMAT),
  options: z.object({ hitAndRun: z.boolean(), target: typed, turnLimit: typed }),
});

/** Refers to whatever its copies equal. */
export function planOf({ forces, map, ...rest }: Setup): Plan {
  return {
    ...rest,
    forces: perSide((side) => refLike(FORCE_CATALOGUE, forces[side])),
    map: refLike(MAP_CATALOGUE, map),
  };
}

/** With everything as it is in the library now. Null if something has gone from there. */
export function setupOf(plan: Plan): Setup | null {
  const { A, B } = perSide((side) => resolve(FORCE_CATALOGUE, plan.forces[side]));
  const map = resolve(MAP_CATALOGUE, plan.map);
  return A && B && map && { ...plan, map, forces: { A, B } };
}

const USUAL_PLAN = planOf(GRID_SETUP);

/** The choices on the New grid game screen, which outlast a visit to an editor and a reload. */
export const useGridPlan = remembered({
  name: "planned-grid-game",
  version: 1,
  schema: planSchema,
  initial: USUAL_PLAN,
});

/** Chooses them for the next game, and gives the address of the set-up screen. */
export function planGridGame({ force, map }: { force?: Ref<Force>; map?: Ref<GridMap> }): string {
  const { forces } = useGridPlan.getState();
  if (force) useGridPlan.setState({ forces: withFirst(FORCE_CATALOGUE, forces, force, USUAL_PLAN.forces.A) });
  if (map) useGridPlan.setState({ map });
  return "/grid/new";
}
