import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { perSide } from "../../core/side";
import { nextUndo } from "../../match/undo";
import { downloadGame } from "../../store/games";
import { nextToDeploy } from "../../store/grid/aim";
import { playGridAgain } from "../../store/grid/new-game";
import { send, tell } from "../../store/table";
import { closeRules, openRules, useRulesDrawer } from "../../store/rules-drawer";
import { computerPrompt } from "../../words/computer";
import { named } from "../../words/grid/names";
import { prompt, stageOf } from "../../words/grid/prompt";
import { phrase, plain, saying } from "../../words/phrase";
import { sideName, sideNamed } from "../../words/sides";
import { useAnnouncement } from "../table/announcements";
import { GameMenu } from "../table/GameMenu";
import { HintButton } from "../table/HintButton";
import { KeyButton } from "../table/KeyButton";
import { useComputerToPlay, useSeats } from "../table/seats";
import { Tools, TurnSentence } from "../table/TableLayout";
import { UndoButton } from "../table/UndoButton";
import { useHand, useMatch, useTable, useView } from "./context";
import { SHORTCUTS } from "./shortcuts";

/** The drawer holds every book, so it is opened at this game's. */
function toggleGridRules(): void {
  if (useRulesDrawer.getState().open) closeRules();
  else openRules("G1");
}

export function TopBar(): ReactNode {
  const table = useTable();
  const view = useView();
  const match = useMatch();
  const seats = useSeats(table.match);
  const computer = useComputerToPlay(table.match);
  const hint = useHand("hint");
  const [, navigate] = useLocation();
  const chosen = useHand("chosen");
  const selected = useHand("selected");
  const sentence = computer ? computerPrompt(view, computer) : prompt(view, nextToDeploy(view, selected));
  useAnnouncement("turn", plain(sentence), view);
  const tray =
    chosen !== null && view.step.kind === "act"
      ? phrase`${sideNamed(view, view.step.side)}: roll the attack on ${named(view, chosen)}`
      : null;
  return (
    <>
      <TurnSentence stage={stageOf(view)} phrase={tray ?? sentence} />
      <Tools>
        <UndoButton
          next={nextUndo(match)?.kind}
          sealed={false}
          onUndo={() => table.match.undo()}
          onRefuse={(why) => tell(table, saying(null, why))}
        />
        <HintButton
          possible={!computer && table.match.game.pending(view).side !== null}
          open={hint}
          onToggle={() => table.hand.setState({ hint: !hint })}
          onRefuse={(why) => tell(table, saying(null, why))}
        />
        <KeyButton shortcut="R" onPress={toggleGridRules}>
          <BookOpen /> Rules
        </KeyButton>
        <GameMenu
          names={perSide((side) => sideName(view, side))}
          seats={seats}
          onSeat={(next) => table.match.seat(next)}
          over={view.step.kind === "over"}
          shortcuts={SHORTCUTS}
          onRestart={() => navigate(`/game/${playGridAgain(match.record, { swap: false })}`)}
          onDownload={() => downloadGame(match.record)}
          onConcede={(side) => send(table, { kind: "concede", side })}
        />
      </Tools>
    </>
  );
}
