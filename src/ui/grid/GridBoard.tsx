import type { ReactNode } from "react";
import type { Scene } from "../../board/scene";
import { standing } from "../../rules/grid/figures";
import type { State } from "../../rules/grid/types";
import { GameBoard } from "../table/GameBoard";
import { useTable } from "./context";
import { cuesFrom } from "./cues";
import { guideFor } from "./guide";
import { standingMarks } from "./marks/standing";
import { createPointer } from "./pointer";
import { sceneryOf } from "./scenery";
import { tokenOf } from "./tokens";

function sceneOf(state: State): Scene {
  return {
    ...sceneryOf(state.map),
    colours: state.colours,
    shrines: [],
    tokens: standing(state).map((figure) => tokenOf(state, figure)),
    marks: standingMarks(state),
  };
}

export function GridBoard(): ReactNode {
  return (
    <GameBoard
      table={useTable()}
      createPointer={createPointer}
      sceneOf={sceneOf}
      guideFor={guideFor}
      cuesFrom={cuesFrom}
    />
  );
}
