import { useEffect, useLayoutEffect, useState } from "react";
import { useStore } from "zustand";
import type { EditingHand } from "../../store/sandbox/edits";
import { emptyHand, tell, type Named, type TableOf } from "../../store/table";
import { saying } from "../../words/phrase";
import { useSandboxControls } from "../table/controls";
import type { Guide } from "../table/cursor";
import type { Editor } from "./editor";
import { createPointer } from "./pointer";

const PLAY_ON_FIRST = saying(null, "That is for play. Press Play on to leave the sandbox first.");

/** Takes over the board, and the gesture in progress, for as long as the sandbox is open. */
export function useBoard<G extends Named, Hand extends EditingHand>(
  table: TableOf<G, Hand>,
  editor: Editor<G>,
): void {
  const view = useStore(table.match, (state) => state.view);
  const [pointer] = useState(() => createPointer(table, editor));

  useEffect(() => {
    table.match.cancelRoll();
    emptyHand(table);
    const stops = [
      pointer.follow(),
      // The cards that would answer these are put away.
      table.hand.subscribe(({ hint, peek }) => {
        if (!hint && !peek) return;
        emptyHand(table);
        tell(table, PLAY_ON_FIRST);
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      emptyHand(table);
    };
  }, [table, pointer]);

  useLayoutEffect(() => {
    const own = editor.guide(view);
    const stops = editor
      .units(view)
      .flatMap(({ token }) => (token ? [{ at: token.at, token: token.id }] : []));
    const guide: Guide = {
      ...own,
      home: () => stops.find(({ token }) => token === table.hand.getState().selected) ?? stops[0] ?? null,
      tours: { ...own.tours, N: { stops: () => stops, none: `No ${editor.noun} is on the board.` } },
    };
    useSandboxControls.setState({ input: pointer.input, live: pointer.live, guide }, true);
    return () => useSandboxControls.setState(null, true);
  }, [table, editor, pointer, view]);
}
