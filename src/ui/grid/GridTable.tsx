import { useMemo, useState, type ReactNode } from "react";
import type { Match } from "../../match/match";
import { grid, type Grid } from "../../rules/grid/game";
import { keepGame } from "../../store/games";
import { createTable } from "../../store/grid/table";
import { emptyHand } from "../../store/table";
import { narrate, narrateTakeBack } from "../../words/grid/events";
import { narrateReason } from "../../words/grid/reason";
import { RulesDrawer } from "../rules/RulesDrawer";
import { Computer } from "../table/Computer";
import { Log } from "../table/Log";
import { logLines, type Narrator } from "../table/log-lines";
import { useKeys } from "../table/shortcuts";
import { TableLayout } from "../table/TableLayout";
import { usePictures } from "../table/usePictures";
import { Cards } from "./cards/Cards";
import { TableContext, useMatch, useView } from "./context";
import { GridBoard } from "./GridBoard";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const NARRATOR: Narrator<Grid> = {
  game: grid,
  narrate,
  narrateTakeBack,
  narrateReason,
  isHeading: ({ kind }) => kind === "round-began" || kind === "player-turn-began" || kind === "game-over",
};

function GridLog(): ReactNode {
  const { record } = useMatch();
  const view = useView();
  return <Log lines={useMemo(() => logLines(NARRATOR, record, view), [record, view])} />;
}

export function GridTable({ match }: { readonly match: Match<Grid> }): ReactNode {
  const [table] = useState(() => createTable(match, keepGame));
  useKeys((key) => {
    if (key === "Escape") emptyHand(table);
    return false;
  });
  const { figures, colours } = match.record.opening.state;
  if (!usePictures(figures)) return null;
  return (
    <TableContext value={table}>
      <TableLayout
        colours={colours}
        top={<TopBar />}
        rosters={<Rosters />}
        board={<GridBoard />}
        cards={
          <>
            <Computer store={table.match} />
            <Cards />
          </>
        }
        log={<GridLog />}
      />
      <RulesDrawer />
    </TableContext>
  );
}
