import type { ReactNode } from "react";
import { nextToDeploy } from "../../store/might/aim";
import { send } from "../../store/table";
import { playAgain } from "../../store/new-game";
import { prompt, stageOf, trayPrompt } from "../../words/might/prompt";
import { useWatchedSentence } from "../table/seats";
import { TurnSentence } from "../table/TableLayout";
import { TableTools } from "../table/TableTools";
import { useHand, useMatch, useTable, useView } from "./context";
import { MeasureButton } from "./MeasureButton";
import { MissionTools } from "./missions/CribTools";
import { MISSION_SHORTCUTS, SHORTCUTS } from "./shortcuts";

export function TopBar(): ReactNode {
  const table = useTable();
  const view = useView();
  const match = useMatch();
  const selected = useHand("selected");
  const chosen = useHand("chosen");
  const watched = useWatchedSentence(table);
  const withMissions = view.options.missions !== "none";
  return (
    <>
      <TurnSentence
        stage={stageOf(view)}
        phrase={
          watched ??
          (chosen && view.step.kind === "act"
            ? trayPrompt(view, view.step.side, chosen.target)
            : prompt(view, nextToDeploy(view, { selected })))
        }
      />
      <TableTools
        table={table}
        hints={view.step.kind !== "missions"}
        sealedRule="S5"
        shortcuts={withMissions ? [...SHORTCUTS, MISSION_SHORTCUTS] : SHORTCUTS}
        restart={() => playAgain(match.record, { swap: false })}
        onConcede={(side) => send(table, { kind: "concede", side })}
      >
        {withMissions && <MissionTools />}
        <MeasureButton />
      </TableTools>
    </>
  );
}
