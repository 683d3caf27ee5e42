import type { ReactNode } from "react";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { MAPS } from "../../content/maps";
import { GRID_SETUP } from "../../content/setup";
import { MAP_FORMAT } from "../../files/setup";
import type { GridMap } from "../../rules/map";
import { mapProblems } from "../../rules/start";
import { planGridGame } from "../../store/planned-game";
import { mapProblem } from "../../words/refusals";
import { MapPicture } from "./MapPicture";
import { tallyOf } from "./tally";

const SHELVING: Shelving<GridMap> = {
  format: MAP_FORMAT,
  blank: () => ({ ...GRID_SETUP.map, name: "New map", walls: [], cover: [] }),
  ready: MAPS.map(({ id, map, description }) => ({ id, value: map, description })),
  empty: "Paint a map of your own for the grid game, or copy a ready one.",
  picture: (map, pixels) => <MapPicture map={map} pixels={pixels} />,
  tally: tallyOf,
  problem: (map) => mapProblems(map).map(mapProblem)[0],
  plan: (map) => planGridGame({ map }),
};

export function MapShelf(): ReactNode {
  return <ItemShelves shelving={SHELVING} />;
}
