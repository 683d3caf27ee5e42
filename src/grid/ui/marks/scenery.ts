import type { Scene } from "../../../board/scene";
import { squaresWith } from "../../../board/terrain/squares";
import type { GridMap } from "../../rules/map";

type MapScenery = Pick<Scene, "size" | "ground" | "scenery" | "squares">;

const known = new WeakMap<GridMap, MapScenery>();

/** The same object for the same map, so that nothing is painted twice. */
export function sceneryOf(map: GridMap): MapScenery {
  const { size, ground } = map;
  const scenery = known.get(map) ?? { size, ground, scenery: [], squares: squaresWith(map) };
  known.set(map, scenery);
  return scenery;
}
