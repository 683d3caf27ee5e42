import type { ReactNode } from "react";
import type { Scene } from "../../board/scene";
import { BOARD_SIZE } from "../../rules/might/board";
import { standing } from "../../rules/might/fighters";
import { shrinesOf } from "../../rules/might/shrines";
import type { State } from "../../rules/might/state";
import { GameBoard } from "../table/GameBoard";
import { useHand, useTable, useView } from "./context";
import { cuesFrom } from "./cues";
import { guideFor } from "./guide";
import { furtherReach, standingMarks } from "./marks/standing";
import { createPointer } from "./pointer";
import { shrineTokenOf, tokenOf } from "./tokens";
import { useBands } from "./useBands";

function sceneOf(state: State): Scene {
  return {
    size: BOARD_SIZE,
    colours: state.colours,
    ground: state.ground,
    scenery: state.terrain,
    shrines: shrinesOf(state).map((shrine) => shrineTokenOf(state, shrine)),
    tokens: standing(state).map((fighter) => tokenOf(state, fighter)),
    marks: [...furtherReach(state), ...standingMarks(state)],
  };
}

export function MightBoard(): ReactNode {
  // The ruler measures in the sandbox as it does in play.
  const measuring = useHand("ruler") !== null;
  return (
    <GameBoard
      table={useTable()}
      createPointer={createPointer}
      sceneOf={sceneOf}
      guideFor={guideFor}
      cuesFrom={cuesFrom}
      bands={useBands(useView())}
      keepsPointer={measuring}
    />
  );
}
