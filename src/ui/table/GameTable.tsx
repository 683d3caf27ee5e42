import { Suspense, useMemo, type ComponentType, type Context, type ReactNode } from "react";
import { useStore } from "zustand";
import { diceOf } from "../../match/dice";
import { wasEdited } from "../../match/edited";
import type { MatchStore } from "../../store/match-store";
import { emptyHand, type AnyHand, type Named, type TableOf } from "../../store/table";
import { RulesDrawer } from "../rules/RulesDrawer";
import { Computer } from "./Computer";
import { Log } from "./Log";
import { logLines, type Narrator } from "./log-lines";
import { useSandboxOpen } from "./seats";
import { useKeys } from "./shortcuts";
import { isFreePlay, SittingContext, useSitting, type Sitting } from "./sitting";
import { TableLayout } from "./TableLayout";
import { usePictures } from "./usePictures";

function GameLog<G extends Named>({
  store,
  narrator,
}: {
  readonly store: MatchStore<G>;
  readonly narrator: Narrator<G>;
}): ReactNode {
  const { match, view } = useStore(store);
  const { record } = match;
  const lines = useMemo(() => logLines(narrator, record, view), [narrator, record, view]);
  const { kind } = useSitting();
  // A lesson's dice are always loaded, which is no news.
  return <Log lines={lines} edited={kind !== "lesson" && wasEdited(record)} />;
}

/** All that a game brings to its table. */
export interface TableParts<G extends Named, Table> {
  readonly TableContext: Context<Table | null>;
  readonly narrator: Narrator<G>;
  /** Those whose pictures must have loaded before anything is drawn. */
  readonly piecesOf: (opening: G["state"]) => Parameters<typeof usePictures>[0];
  readonly TopBar: ComponentType;
  readonly Rosters: ComponentType;
  readonly Board: ComponentType;
  readonly Cards: ComponentType;
  /** Takes the place of all the cards, so the computer stops while it is open. May be lazy. */
  readonly Sandbox: ComponentType;
  /** Mounted only while the dice are real. May be lazy. */
  readonly RealDice: ComponentType;
}

export interface TableProps<Table> {
  /** Stays the same while it is mounted: give the component a new key for a new table. */
  readonly table: Table;
  readonly sitting: Sitting;
}

interface Props<G extends Named, Hand extends AnyHand, Table> extends TableProps<Table & TableOf<G, Hand>> {
  readonly parts: TableParts<G, Table>;
  /** Mounted with the table, outside its frame. */
  readonly children?: ReactNode;
}

/** A game's own parts, joined to those that every table has. */
export function GameTable<G extends Named, Hand extends AnyHand, Table>(
  props: Props<G, Hand, Table>,
): ReactNode {
  const { table, sitting, parts, children } = props;
  const { TableContext, narrator, piecesOf, TopBar, Rosters, Board, Cards, Sandbox, RealDice } = parts;
  const opening = table.match.getInitialState().match.record.opening.state;
  const sandboxOpen = useSandboxOpen(table.match);
  const realDice = useStore(table.match, ({ match }) => diceOf(match.record).mode === "real");
  useKeys((key) => {
    if (key === "Escape") emptyHand(table);
    return false;
  });
  if (!usePictures(piecesOf(opening))) return null;
  const cards = (
    <>
      {sitting.card}
      {isFreePlay(sitting) && <Computer store={table.match} think={table.host.think} />}
      <Cards />
    </>
  );
  return (
    <TableContext value={table}>
      <SittingContext value={sitting}>
        <TableLayout
          colours={opening.colours}
          top={<TopBar />}
          rosters={<Rosters />}
          board={<Board />}
          cards={
            sandboxOpen ? (
              <Suspense>
                <Sandbox />
              </Suspense>
            ) : (
              cards
            )
          }
          log={<GameLog store={table.match} narrator={narrator} />}
        />
        {children}
        <Suspense>{isFreePlay(sitting) && realDice && <RealDice />}</Suspense>
        <RulesDrawer />
      </SittingContext>
    </TableContext>
  );
}
