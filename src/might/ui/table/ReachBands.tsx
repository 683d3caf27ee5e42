import { useEffect, useState, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import type { Side } from "../../../base/core/side";
import type { Band } from "../../../board/scene";
import { Bands } from "../../../board/view/Bands";
import type { OverlayProps } from "../../../board/view/Board";
import { BOARD_SIZE } from "../../rules/board";
import type { State } from "../../rules/state";
import { ask } from "../../store/surveyor";
import { useSession, useShown } from "../context";

interface Found {
  readonly state: State;
  readonly paths: readonly Band[];
  readonly tone: Side;
}

/** Asked for while the die is in the air, and shown as it lands. The bands of any other position would mislead. */
export function ReachBands({ camera }: OverlayProps): ReactNode {
  const state = useStore(useSession().match, ({ view }) => view);
  const behind = useShown("behind");
  const [found] = useState(() => createStore<Found | null>(() => null));
  useEffect(() => {
    const { step } = state;
    if (step.kind === "act")
      void ask({ kind: "bands", state, fighters: [] }).then(
        (paths) => paths && found.setState({ state, paths, tone: step.side }),
      );
  }, [state, found]);
  const bands = useStore(found, (latest) => (!behind && latest?.state === state ? latest : null));
  return bands && <Bands paths={bands.paths} tone={bands.tone} size={BOARD_SIZE} scale={camera.scale} />;
}
