import { lazy, useState, type ReactNode } from "react";
import type { Match } from "../../match/match";
import { grid, type Grid } from "../../rules/grid/game";
import { keepGame } from "../../store/games";
import { createTable, type Table } from "../../store/grid/table";
import { narrate, narrateTakeBack } from "../../words/grid/events";
import { narrateReason } from "../../words/grid/reason";
import { GameTable, type TableParts, type TableProps } from "../table/GameTable";
import { SAVED } from "../table/sitting";
import { Cards } from "./cards/Cards";
import { TableContext } from "./context";
import { GridBoard } from "./GridBoard";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const PARTS: TableParts<Grid, Table> = {
  TableContext,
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
  Sandbox: lazy(async () => ({ default: (await import("../sandbox/grid/GridSandbox")).GridSandbox })),
  RealDice: lazy(async () => ({ default: (await import("../dice/grid/GridDice")).GridDice })),
};

export function GridTable({ table, sitting }: TableProps<Table>): ReactNode {
  return <GameTable table={table} sitting={sitting} parts={PARTS} />;
}

export function SavedGridTable({ match }: { readonly match: Match<Grid> }): ReactNode {
  const [table] = useState(() => createTable(match, keepGame));
  return <GridTable table={table} sitting={SAVED} />;
}
