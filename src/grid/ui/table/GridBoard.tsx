import type { ReactNode } from "react";
import type { Scene } from "../../../board/scene";
import { GameBoard } from "../../../shared/table/frame/GameBoard";
import { standing } from "../../rules/figures";
import type { State } from "../../rules/types";
import { useSession } from "../context";
import { cuesFrom } from "../cues";
import { sceneryOf } from "../marks/scenery";
import { standingMarks } from "../marks/standing";
import { tokenOf } from "../marks/tokens";
import { keyboardStopsFor } from "./keyboard-stops";
import { createPointer } from "./pointer";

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
      session={useSession()}
      createPointer={createPointer}
      sceneOf={sceneOf}
      keyboardStopsFor={keyboardStopsFor}
      cuesFrom={cuesFrom}
    />
  );
}
