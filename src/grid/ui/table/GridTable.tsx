import { useMemo, type ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import type { Scene } from "../../../board/scene";
import { lazily } from "../../../shared/kit/lazily";
import { useFollowing } from "../../../shared/table/arrangement";
import { GameBoard } from "../../../shared/table/frame/GameBoard";
import { lazyTutor } from "../../../shared/table/computer/TutorSlot";
import { GameTable, type TableParts, type TableProps } from "../../../shared/table/frame/GameTable";
import { useWatching } from "../../../shared/table/seats";
import { standing } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import type { State } from "../../rules/types";
import type { Session } from "../../store/session";
import { Cards } from "../cards/Cards";
import { SessionContext, useSelection, useSession, useView } from "../context";
import { cuesFrom } from "../cues";
import { deedOf } from "../marks/deeds";
import { sceneryOf } from "../marks/scenery";
import { standingMarks } from "../marks/standing";
import { casualtyMarks, objectiveMarks, tokenOf } from "../marks/tokens";
import { AttackDice } from "./AttackDice";
import { keyboardStopsFor } from "./keyboard-stops";
import { createPointer } from "./pointer";
import { narrator } from "./narrator";
import { Rosters } from "./Rosters";
import { subjectOf } from "./subject";
import { TopBar } from "./TopBar";

function sceneOf(state: State, match: Match<Grid>): Scene {
  return {
    ...sceneryOf(state.map),
    colours: state.colours,
    shrines: [],
    tokens: standing(state).map((figure) => tokenOf(state, figure)),
    marks: [...casualtyMarks(match, state), ...standingMarks(state), ...objectiveMarks(state)],
  };
}

const Threats = lazily(async () => (await import("./Threats")).Threats);

function useSubject(): Scene["subject"] {
  const [view, following, watching] = [useView(), useFollowing(), useWatching(useSession())];
  const chosen = useSelection("chosen");
  return useMemo(
    () => (following ? subjectOf(view, chosen, watching) : undefined),
    [following, view, chosen, watching],
  );
}

function GridBoard(): ReactNode {
  return (
    <GameBoard
      session={useSession()}
      createPointer={createPointer}
      sceneOf={sceneOf}
      keyboardStopsFor={keyboardStopsFor}
      cuesFrom={cuesFrom}
      deedOf={deedOf}
      Threats={Threats}
      subject={useSubject()}
      dice={AttackDice}
    />
  );
}

const PARTS: TableParts<Grid, Session> = {
  SessionContext,
  narrator,
  piecesOf: ({ figures }) => figures,
  TopBar,
  Rosters,
  Board: GridBoard,
  Cards,
  Tutor: lazyTutor(() => import("../cards/Tutor")),
  Sandbox: lazily(async () => (await import("./GridSandbox")).GridSandbox),
  RealDice: lazily(async () => (await import("./GridDice")).GridDice),
};

export function GridTable({ session, tableMode }: TableProps<Session>): ReactNode {
  return <GameTable session={session} tableMode={tableMode} parts={PARTS} />;
}
