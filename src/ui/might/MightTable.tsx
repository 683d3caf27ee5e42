import { lazy, useState, type ReactNode } from "react";
import type { Match } from "../../match/match";
import { adviceFor } from "../../rules/might/advice";
import { might, type Might } from "../../rules/might/game";
import { keepGame } from "../../store/games";
import { createTable, type Table } from "../../store/might/table";
import { send, tell, viewOf } from "../../store/table";
import { narrate, narrateTakeBack } from "../../words/might/events";
import { narrateReason } from "../../words/might/reason";
import { saying } from "../../words/phrase";
import { GameTable, type TableParts, type TableProps } from "../table/GameTable";
import { useShortcut } from "../table/shortcuts";
import { SAVED } from "../table/sitting";
import { Announcer } from "./Announcer";
import { Cards } from "./cards/Cards";
import { TableContext } from "./context";
import { MightBoard } from "./MightBoard";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const PARTS: TableParts<Might, Table> = {
  TableContext,
  narrator: {
    game: might,
    narrate,
    narrateTakeBack,
    narrateReason,
    isHeading: ({ kind }) => kind === "round-began" || kind === "activated" || kind === "game-over",
  },
  piecesOf: ({ fighters }) => fighters,
  TopBar,
  Rosters,
  Board: MightBoard,
  Cards,
  Sandbox: lazy(async () => ({ default: (await import("../sandbox/might/MightSandbox")).MightSandbox })),
  RealDice: lazy(async () => ({ default: (await import("../dice/might/MightDice")).MightDice })),
};

/** The first spend of the advice whose buttons are lit. */
function spendAsAdvised(table: Table): void {
  const spend = adviceFor(viewOf(table)).at(-1)?.[0];
  if (spend) send(table, spend);
  else tell(table, saying(null, "No spend of Fate is advised now."));
}

export function MightTable({ table, sitting }: TableProps<Table>): ReactNode {
  useShortcut("F", () => spendAsAdvised(table));
  return (
    <GameTable table={table} sitting={sitting} parts={PARTS}>
      <Announcer />
    </GameTable>
  );
}

export function SavedMightTable({ match }: { readonly match: Match<Might> }): ReactNode {
  const [table] = useState(() => createTable(match, keepGame));
  return <MightTable table={table} sitting={SAVED} />;
}
