import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Scene } from "../../board/scene";
import { tell, type AnyHand, type Named, type TableOf } from "../../store/table";
import { saying } from "../../words/phrase";
import { useMarksFromCards } from "./card-marks";
import { useSandboxControls, type Pointer } from "./controls";
import type { Guide } from "./cursor";
import { KeyedBoard } from "./KeyedBoard";
import { Notice } from "./Notice";
import { usePerformance } from "./performance";

interface Props<G extends Named, Hand extends AnyHand, Table> {
  readonly table: Table & TableOf<G, Hand>;
  readonly createPointer: (table: Table) => Pointer;
  readonly sceneOf: (view: G["state"]) => Scene;
  readonly guideFor: (view: G["state"]) => Guide;
  readonly cuesFrom: Parameters<typeof usePerformance<G>>[1];
  readonly bands?: Scene["bands"];
  /** The game's own pointer keeps the board even in the sandbox. */
  readonly keepsPointer?: boolean;
}

/** Any game's board. It also plays the sounds and tumbles the dice, so a table has only one. */
export function GameBoard<G extends Named, Hand extends AnyHand, Table>(
  props: Props<G, Hand, Table>,
): ReactNode {
  const { table, createPointer, sceneOf, guideFor, cuesFrom, bands, keepsPointer } = props;
  const view = useStore(table.match, (state) => state.view);
  const [pointer] = useState(() => createPointer(table));
  useEffect(() => pointer.follow(), [pointer]);
  const effects = usePerformance(table.match, cuesFrom);
  const still = useMemo(() => sceneOf(view), [sceneOf, view]);
  const fromCard = useMarksFromCards();
  const marks = useMemo(() => [...still.marks, ...fromCard], [still, fromCard]);
  const scene = useMemo(() => ({ ...still, marks, effects, bands }), [still, marks, effects, bands]);
  const guide = useMemo(() => guideFor(view), [guideFor, view]);
  const sandbox = useSandboxControls();
  return (
    <>
      <KeyedBoard
        scene={scene}
        live={pointer.live}
        input={pointer.input}
        guide={guide}
        {...(keepsPointer ? null : sandbox)}
        onNowhere={(why) => tell(table, saying(null, why))}
      />
      <Refusal table={table} />
    </>
  );
}

function Refusal<G extends Named, Hand extends AnyHand>({
  table,
}: {
  readonly table: TableOf<G, Hand>;
}): ReactNode {
  return <Notice saying={useStore(table.hand, ({ notice }) => notice)} onClose={() => tell(table, null)} />;
}
