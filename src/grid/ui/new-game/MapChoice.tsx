import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { offering } from "../../../shared/editors/set-up/choices";
import { FieldChoice } from "../../../shared/editors/set-up/FieldChoice";
import { useShelf } from "../../../shared/library/items";
import { MAPS, standardMap } from "../../content/maps";
import { MAP_FORMAT } from "../../files/setup";
import type { GridMap } from "../../rules/map";
import { MapPicture } from "../maps/MapPicture";
import { SizeList } from "../maps/SizeList";

interface Props {
  readonly chosen: GridMap;
  readonly onChoose: (map: GridMap) => void;
}

export function MapChoice({ chosen, onChoose }: Props): ReactNode {
  // The standard map, which is the first, comes in every size. Any other has its own.
  const standard = deepEqual(chosen, standardMap(chosen.size));
  const ready = MAPS.map(({ id, map, description }, index) => ({
    id,
    value: standard && index === 0 ? chosen : map,
    summary: description,
  }));
  const choices = offering(useShelf(MAP_FORMAT).items, ready, chosen);
  return (
    <FieldChoice
      title="Map"
      choices={choices}
      onChoose={onChoose}
      picture={<MapPicture map={chosen} pixels={520} />}
    >
      {standard && <SizeList size={chosen.size} onChoose={(size) => onChoose(standardMap(size))} />}
    </FieldChoice>
  );
}
