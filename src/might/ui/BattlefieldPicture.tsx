import type { ReactNode } from "react";
import { shownTitle } from "../../base/words/shown-name";
import { Thumbnail } from "../../board/view/Thumbnail";
import { BOARD_SIZE } from "../rules/board";
import type { Battlefield } from "../rules/terrain";

interface Props {
  readonly battlefield: Battlefield;
  /** The most that it is shown at; it shrinks to fit its parent. */
  readonly pixels: number;
}

export function BattlefieldPicture({ battlefield: { name, ground, terrain }, pixels }: Props): ReactNode {
  return (
    <Thumbnail
      ground={ground}
      scenery={terrain}
      size={BOARD_SIZE}
      pixels={pixels}
      label={`Map of ${shownTitle(name)}`}
    />
  );
}
