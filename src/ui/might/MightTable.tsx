import { useMemo, useState, type ReactNode } from "react";
import type { Match } from "../../match/match";
import { adviceFor } from "../../rules/might/advice";
import { might, type Might } from "../../rules/might/game";
import { keepGame } from "../../store/games";
import { createTable, type Table } from "../../store/might/table";
import { emptyHand, send, tell, viewOf } from "../../store/table";
import { narrate, narrateTakeBack } from "../../words/might/events";
import { narrateReason } from "../../words/might/reason";
import { saying } from "../../words/phrase";
import { RulesDrawer } from "../rules/RulesDrawer";
import { Computer } from "../table/Computer";
import { Log } from "../table/Log";
import { logLines, type Narrator } from "../table/log-lines";
import { useKeys, useShortcut } from "../table/shortcuts";
import { TableLayout } from "../table/TableLayout";
import { usePictures } from "../table/usePictures";
import { Announcer } from "./Announcer";
import { Cards } from "./cards/Cards";
import { TableContext, useMatch, useView } from "./context";
import { MightBoard } from "./MightBoard";
import { Rosters } from "./Rosters";
import { TopBar } from "./TopBar";

const NARRATOR: Narrator<Might> = {
  game: might,
  narrate,
  narrateTakeBack,
  narrateReason,
  isHeading: ({ kind }) => kind === "round-began" || kind === "activated" || kind === "game-over",
};

function MightLog(): ReactNode {
  const { record } = useMatch();
  const view = useView();
  return <Log lines={useMemo(() => logLines(NARRATOR, record, view), [record, view])} />;
}

/** The first spend of the advice whose buttons are lit. */
function spendAsAdvised(table: Table): void {
  const spend = adviceFor(viewOf(table)).at(-1)?.[0];
  if (spend) send(table, spend);
  else tell(table, saying(null, "No spend of Fate is advised now."));
}

export function MightTable({ match }: { readonly match: Match<Might> }): ReactNode {
  const [table] = useState(() => createTable(match, keepGame));
  useKeys((key) => {
    if (key === "Escape") emptyHand(table);
    return false;
  });
  useShortcut("F", () => spendAsAdvised(table));
  const { fighters, colours } = match.record.opening.state;
  if (!usePictures(fighters)) return null;
  return (
    <TableContext value={table}>
      <TableLayout
        colours={colours}
        top={<TopBar />}
        rosters={<Rosters />}
        board={<MightBoard />}
        cards={
          <>
            <Computer store={table.match} />
            <Cards />
          </>
        }
        log={<MightLog />}
      />
      <Announcer />
      <RulesDrawer />
    </TableContext>
  );
}
