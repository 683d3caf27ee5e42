import type { ReactNode } from "react";
import { phrase, plain } from "../../../base/words/phrase";
import { sideNamed } from "../../../base/words/sides";
import { send } from "../../../shared/session/session";
import { useAnnouncement } from "../../../shared/table/announcements";
import { TurnSentence } from "../../../shared/table/frame/TableLayout";
import { TableTools } from "../../../shared/table/frame/TableTools";
import { useWatchedSentence } from "../../../shared/table/seats";
import { nextToDeploy } from "../../store/aim";
import { gridRestartWords, restartGridGame } from "../../store/new-game";
import { named } from "../../words/names";
import { prompt, stageOf } from "../../words/prompt";
import { useMatch, useSelection, useSession, useShown, useView } from "../context";
import { SHORTCUTS } from "./shortcuts";

export function TopBar(): ReactNode {
  const session = useSession();
  const view = useView();
  const match = useMatch();
  const watched = useWatchedSentence(session);
  const chosen = useSelection("chosen");
  const selected = useSelection("selected");
  const sentence = watched ?? prompt(view, nextToDeploy(view, selected));
  useAnnouncement("turn", useShown("behind") ? null : plain(sentence), view);
  const tray =
    chosen !== null && view.step.kind === "act"
      ? phrase`${sideNamed(view, view.step.side)}: roll the attack on ${named(view, chosen)}`
      : null;
  return (
    <>
      <TurnSentence stage={stageOf(view)} phrase={tray ?? sentence} />
      <TableTools
        session={session}
        hints
        firstRule="G1"
        shortcuts={SHORTCUTS}
        restart={() => restartGridGame(match)}
        restartWords={gridRestartWords(match)}
        onConcede={(side) => send(session, { kind: "concede", side })}
      />
    </>
  );
}
