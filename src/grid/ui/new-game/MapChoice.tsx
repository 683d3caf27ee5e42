import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { FieldChoice } from "../../../shared/editors/set-up/FieldChoice";
import type { Choice } from "../../../shared/editors/set-up/useChoice";
import { refTo, type Ref } from "../../../shared/library/refs";
import { standardMap } from "../../content/maps";
import type { GridMap } from "../../rules/map";
import { MapPicture } from "../maps/MapPicture";
import { SizeList } from "../maps/SizeList";

interface Props {
  readonly choice: Choice<GridMap>;
  readonly onChoose: (map: Ref<GridMap>) => void;
}

export function MapChoice({ choice, onChoose }: Props): ReactNode {
  const { value: map, chosen } = choice;
  // The standard map, which is the first, comes in every size. Any other has its own.
  const standard = map && chosen.ref.from !== "library" && deepEqual(map, standardMap(map.size));
  const listed = choice.offers.filter(({ ref }) => ref.from !== "value");
  const first = listed.find(({ ref }) => ref.from === "ready");
  return (
    <FieldChoice
      title="Map"
      choice={standard && first ? { ...choice, offers: listed, chosen: first } : choice}
      onChoose={onChoose}
      picture={map && <MapPicture map={map} pixels={520} />}
    >
      {standard && <SizeList size={map.size} onChoose={(size) => onChoose(refTo(standardMap(size)))} />}
    </FieldChoice>
  );
}
