import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { perSide } from "../../core/side";
import { nextUndo } from "../../match/undo";
import { downloadGame } from "../../store/games";
import { nextToDeploy } from "../../store/might/aim";
import { send, tell } from "../../store/might/table";
import { playAgain } from "../../store/new-game";
import { toggleRules } from "../../store/rules-drawer";
import { sideName } from "../../words/might/names";
import { prompt, stageOf, trayPrompt } from "../../words/might/prompt";
import { GameMenu } from "../table/GameMenu";
import { KeyButton } from "../table/KeyButton";
import { Tools, TurnSentence } from "../table/TableLayout";
import { UndoButton } from "../table/UndoButton";
import { useHand, useMatch, useTable, useView } from "./context";
import { MeasureButton } from "./MeasureButton";
import { SHORTCUTS } from "./shortcuts";

export function TopBar(): ReactNode {
  const table = useTable();
  const view = useView();
  const match = useMatch();
  const selected = useHand("selected");
  const chosen = useHand("chosen");
  const [, navigate] = useLocation();
  const next = nextUndo(match)?.kind;
  return (
    <>
      <TurnSentence
        stage={stageOf(view)}
        phrase={
          chosen && view.step.kind === "act"
            ? trayPrompt(view, view.step.side, chosen.target)
            : prompt(view, nextToDeploy(view, { selected }))
        }
      />
      <Tools>
        <UndoButton
          next={next}
          onUndo={() =>
            next ? table.match.undo() : tell(table, { phrase: ["There is nothing to undo."], rule: null })
          }
        />
        <MeasureButton />
        <KeyButton shortcut="R" onPress={toggleRules}>
          <BookOpen /> Rules
        </KeyButton>
        <GameMenu
          names={perSide((side) => sideName(view, side))}
          over={view.step.kind === "over"}
          shortcuts={SHORTCUTS}
          onRestart={() => navigate(`/game/${playAgain(match.record, { swap: false })}`)}
          onDownload={() => downloadGame(match.record)}
          onConcede={(side) => send(table, { kind: "concede", side })}
        />
      </Tools>
    </>
  );
}
