import type { Catalogue } from "../../shared/library/refs";
import { FORCES } from "../content/forces";
import { MAPS } from "../content/maps";
import { FORCE_FORMAT, MAP_FORMAT } from "../files/setup";
import type { Force } from "../rules/force";
import type { GridMap } from "../rules/map";

export const FORCE_CATALOGUE: Catalogue<Force> = {
  format: FORCE_FORMAT,
  ready: FORCES.map(({ id, force, description }) => ({ id, value: force, summary: description })),
};

export const MAP_CATALOGUE: Catalogue<GridMap> = {
  format: MAP_FORMAT,
  ready: MAPS.map(({ id, map, description }) => ({ id, value: map, summary: description })),
};
