import { BookOpen } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { useLocation } from "wouter";
import { perSide } from "../../core/side";
import { isSealed, nextUndo } from "../../match/undo";
import { downloadGame } from "../../store/games";
import { nextToDeploy } from "../../store/might/aim";
import { send, tell } from "../../store/table";
import { playAgain } from "../../store/new-game";
import { toggleRules } from "../../store/rules-drawer";
import { computerPrompt } from "../../words/computer";
import { sideName } from "../../words/sides";
import { prompt, stageOf, trayPrompt } from "../../words/might/prompt";
import { saying } from "../../words/phrase";
import { GameMenu } from "../table/GameMenu";
import { HintButton } from "../table/HintButton";
import { KeyButton } from "../table/KeyButton";
import { useComputerToPlay, useSeats } from "../table/seats";
import { Tools, TurnSentence } from "../table/TableLayout";
import { UndoButton } from "../table/UndoButton";
import { useHand, useMatch, useTable, useView } from "./context";
import { MeasureButton } from "./MeasureButton";
import { MISSION_SHORTCUTS, SHORTCUTS } from "./shortcuts";

const MissionTools = lazy(async () => ({ default: (await import("./missions/CribTools")).MissionTools }));

export function TopBar(): ReactNode {
  const table = useTable();
  const view = useView();
  const match = useMatch();
  const selected = useHand("selected");
  const chosen = useHand("chosen");
  const seats = useSeats(table.match);
  const computer = useComputerToPlay(table.match);
  const hint = useHand("hint");
  const [, navigate] = useLocation();
  const sealed = isSealed(match);
  const withMissions = view.options.missions !== "none";
  return (
    <>
      <TurnSentence
        stage={stageOf(view)}
        phrase={
          computer
            ? computerPrompt(view, computer)
            : chosen && view.step.kind === "act"
              ? trayPrompt(view, view.step.side, chosen.target)
              : prompt(view, nextToDeploy(view, { selected }))
        }
      />
      <Tools>
        <UndoButton
          next={nextUndo(match)?.kind}
          sealed={sealed}
          onUndo={() => table.match.undo()}
          onRefuse={(why) => tell(table, saying(sealed ? "S5" : null, why))}
        />
        <Suspense>{withMissions && <MissionTools />}</Suspense>
        <MeasureButton />
        <HintButton
          possible={
            !computer && table.match.game.pending(view).side !== null && view.step.kind !== "missions"
          }
          open={hint}
          onToggle={() => table.hand.setState({ hint: !hint })}
          onRefuse={(why) => tell(table, saying(null, why))}
        />
        <KeyButton shortcut="R" onPress={toggleRules}>
          <BookOpen /> Rules
        </KeyButton>
        <GameMenu
          names={perSide((side) => sideName(view, side))}
          seats={seats}
          onSeat={(next) => table.match.seat(next)}
          over={view.step.kind === "over"}
          shortcuts={withMissions ? [...SHORTCUTS, MISSION_SHORTCUTS] : SHORTCUTS}
          onRestart={() => navigate(`/game/${playAgain(match.record, { swap: false })}`)}
          onDownload={() => downloadGame(match.record)}
          onConcede={(side) => send(table, { kind: "concede", side })}
        />
      </Tools>
    </>
  );
}
