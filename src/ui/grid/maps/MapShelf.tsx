import type { ReactNode } from "react";
import { MAPS } from "../../../content/grid/maps";
import { GRID_SETUP } from "../../../content/grid/setup";
import { mapProblems } from "../../../rules/grid/start";
import { mapProblem } from "../../../words/grid/refusals";
import { ItemShelves, type Shelving } from "../../library/ItemShelves";
import { planGridGame } from "../new-game/plan";
import { MapPicture } from "./MapPicture";
import { tallyOf } from "./tally";

const SHELVING: Shelving<"map"> = {
  kind: "map",
  blank: () => ({ ...GRID_SETUP.map, name: "New map", walls: [], cover: [] }),
  ready: MAPS.map(({ id, map, description }) => ({ id, value: map, description })),
  empty: "Paint a map of your own for the grid game, or copy a ready one.",
  picture: (map, pixels) => <MapPicture map={map} pixels={pixels} />,
  tally: tallyOf,
  problem: (map) => mapProblems(map).map(mapProblem)[0],
  plan: (map) => planGridGame({ map }),
  newGame: "/grid/new",
};

export function MapShelf(): ReactNode {
  return <ItemShelves shelving={SHELVING} />;
}
