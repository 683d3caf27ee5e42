import { useState, type ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import { lazily } from "../../../shared/kit/lazily";
import { saveGame } from "../../../shared/library/games";
import { GameTable, type TableParts, type TableProps } from "../../../shared/table/frame/GameTable";
import { SAVED } from "../../../shared/table/table-mode";
import { grid, type Grid } from "../../rules/game";
import { openSession, type Session } from "../../store/session";
import { narrate, narrateTakeBack } from "../../words/events";
import { narrateReason } from "../../words/reason";
import { Cards } from "../cards/Cards";
import { SessionContext } from "../context";
import { GridBoard } from "./GridBoard";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const PARTS: TableParts<Grid, Session> = {
  SessionContext,
  narrator: {
    game: grid,
    narrate,
    narrateTakeBack,
    narrateReason,
    isHeading: ({ kind }) => kind === "round-began" || kind === "player-turn-began" || kind === "game-over",
  },
  piecesOf: ({ figures }) => figures,
  TopBar,
  Rosters,
  Board: GridBoard,
  Cards,
  Sandbox: lazily(async () => (await import("./GridSandbox")).GridSandbox),
  RealDice: lazily(async () => (await import("./GridDice")).GridDice),
};

export function GridTable({ session, tableMode }: TableProps<Session>): ReactNode {
  return <GameTable session={session} tableMode={tableMode} parts={PARTS} />;
}

export function SavedGridTable({ match }: { readonly match: Match<Grid> }): ReactNode {
  const [session] = useState(() => openSession(match, saveGame));
  return <GridTable session={session} tableMode={SAVED} />;
}
