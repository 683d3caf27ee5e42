import { useEffect, useLayoutEffect, useState } from "react";
import { useStore } from "zustand";
import type { Named } from "../../../base/words/sides";
import { clearSelection, PLAY_ON_FIRST, tell, type SessionOf } from "../../session/session";
import { useSandboxControls } from "../controls";
import type { KeyboardStops } from "../keyboard-cursor";
import type { Editor } from "./editor";
import type { EditingSelection } from "./edits";
import { createPointer } from "./pointer";

/** Takes over the board, and the gesture in progress, for as long as the sandbox is open. */
export function useBoard<G extends Named, Selection extends EditingSelection>(
  session: SessionOf<G, Selection>,
  editor: Editor<G>,
): void {
  const view = useStore(session.match, (state) => state.view);
  const [pointer] = useState(() => createPointer(session, editor));

  useEffect(() => {
    session.match.cancelRoll();
    clearSelection(session);
    const stops = [
      pointer.follow(),
      // The cards that would answer these are put away.
      session.selection.subscribe(({ hint, peek }) => {
        if (!hint && !peek) return;
        clearSelection(session);
        tell(session, PLAY_ON_FIRST);
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      clearSelection(session);
    };
  }, [session, pointer]);

  useLayoutEffect(() => {
    const own = editor.guide(view);
    const stops = editor
      .units(view)
      .flatMap(({ token }) => (token ? [{ at: token.at, token: token.id }] : []));
    const guide: KeyboardStops = {
      ...own,
      home: () =>
        stops.find(({ token }) => token === session.selection.getState().selected) ?? stops[0] ?? null,
      tours: { ...own.tours, N: { stops: () => stops, none: `No ${editor.noun} is on the board.` } },
    };
    useSandboxControls.setState({ input: pointer.input, live: pointer.live, guide }, true);
    return () => useSandboxControls.setState(null, true);
  }, [session, editor, pointer, view]);
}
