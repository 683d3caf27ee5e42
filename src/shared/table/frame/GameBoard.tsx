import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { saying } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import type { Scene } from "../../../board/scene";
import { tell, type AnySelection, type SessionOf } from "../../session/session";
import { useMarksFromCards } from "../card-marks";
import { useSandboxControls, type Pointer } from "../controls";
import type { KeyboardStops } from "../keyboard-cursor";
import { KeyedBoard } from "../KeyedBoard";
import { usePlayedCues } from "../motion/play-cues";
import { Notice } from "../Notice";

interface Props<G extends Named, Selection extends AnySelection, Session> {
  readonly session: Session & SessionOf<G, Selection>;
  readonly createPointer: (session: Session) => Pointer;
  readonly sceneOf: (view: G["state"]) => Scene;
  readonly keyboardStopsFor: (view: G["state"]) => KeyboardStops;
  readonly cuesFrom: Parameters<typeof usePlayedCues<G>>[1];
  readonly bands?: Scene["bands"];
  /** The game's own pointer keeps the board even in the sandbox. */
  readonly keepsPointer?: boolean;
}

/** Any game's board. It also plays the sounds and tumbles the dice, so a table has only one. */
export function GameBoard<G extends Named, Selection extends AnySelection, Session>(
  props: Props<G, Selection, Session>,
): ReactNode {
  const { session, createPointer, sceneOf, keyboardStopsFor, cuesFrom, bands, keepsPointer } = props;
  const view = useStore(session.match, (state) => state.view);
  const [pointer] = useState(() => createPointer(session));
  useEffect(() => pointer.follow(), [pointer]);
  const effects = usePlayedCues(session.match, cuesFrom);
  const still = useMemo(() => sceneOf(view), [sceneOf, view]);
  const fromCard = useMarksFromCards();
  const marks = useMemo(() => [...still.marks, ...fromCard], [still, fromCard]);
  const scene = useMemo(() => ({ ...still, marks, effects, bands }), [still, marks, effects, bands]);
  const guide = useMemo(() => keyboardStopsFor(view), [keyboardStopsFor, view]);
  const sandbox = useSandboxControls();
  return (
    <>
      <KeyedBoard
        scene={scene}
        live={pointer.live}
        input={pointer.input}
        guide={guide}
        {...(keepsPointer ? null : sandbox)}
        onNowhere={(why) => tell(session, saying(null, why))}
      />
      <Refusal session={session} />
    </>
  );
}

function Refusal<G extends Named, Selection extends AnySelection>({
  session,
}: {
  readonly session: SessionOf<G, Selection>;
}): ReactNode {
  return (
    <Notice
      saying={useStore(session.selection, ({ notice }) => notice)}
      onClose={() => tell(session, null)}
    />
  );
}
