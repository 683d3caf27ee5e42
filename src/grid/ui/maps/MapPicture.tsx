import type { ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import { Thumbnail } from "../../../board/view/Thumbnail";
import type { GridMap } from "../../rules/map";
import { sceneryOf } from "../marks/scenery";

interface Props {
  readonly map: GridMap;
  /** The most that it is shown at; it shrinks to fit its parent. */
  readonly pixels: number;
}

export function MapPicture({ map, pixels }: Props): ReactNode {
  return <Thumbnail {...sceneryOf(map)} pixels={pixels} label={`Map of ${shownTitle(map.name)}`} />;
}
