import { useMemo, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Colour } from "../../core/colours";
import type { PerSide } from "../../core/side";
import { wasEdited } from "../../match/edited";
import type { MatchStore } from "../../store/match-store";
import { emptyHand, type AnyHand, type Named, type TableOf } from "../../store/table";
import { RealDice } from "../dice/RealDice";
import { RulesDrawer } from "../rules/RulesDrawer";
import { Sandbox } from "../sandbox/Sandbox";
import { Computer } from "./Computer";
import { Log } from "./Log";
import { logLines, type Narrator } from "./log-lines";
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

interface Props<G extends Named, Hand extends AnyHand> {
  readonly table: TableOf<G, Hand>;
  readonly sitting: Sitting;
  readonly narrator: Narrator<G>;
  readonly pieces: Parameters<typeof usePictures>[0];
  readonly colours: PerSide<Colour>;
  readonly top: ReactNode;
  readonly rosters: ReactNode;
  readonly board: ReactNode;
  readonly cards: ReactNode;
  /** Mounted with the table, outside its frame. */
  readonly children?: ReactNode;
}

/** A game's own parts, joined to those that every table has. */
export function GameTable<G extends Named, Hand extends AnyHand>(props: Props<G, Hand>): ReactNode {
  const { table, sitting, narrator, pieces, cards, children, ...parts } = props;
  useKeys((key) => {
    if (key === "Escape") emptyHand(table);
    return false;
  });
  if (!usePictures(pieces)) return null;
  return (
    <SittingContext value={sitting}>
      <TableLayout
        {...parts}
        cards={
          <Sandbox store={table.match}>
            {sitting.card}
            {isFreePlay(sitting) && <Computer store={table.match} think={table.host.think} />}
            {cards}
          </Sandbox>
        }
        log={<GameLog store={table.match} narrator={narrator} />}
      />
      {children}
      {isFreePlay(sitting) && <RealDice store={table.match} />}
      <RulesDrawer />
    </SittingContext>
  );
}
