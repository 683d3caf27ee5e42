import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { MatchStore } from "../../store/match-store";
import type { Named } from "../../store/table";
import type { RollCall } from "../../words/roll";
import { Dialog } from "../kit/Dialog";
import { inColours } from "../kit/side-colours";
import { Words } from "../kit/Words";
import { FaceForm } from "./FaceForm";

interface Props<G extends Named> {
  readonly store: MatchStore<G>;
  readonly rollCall: (view: G["state"], command: G["command"]) => RollCall;
}

export function RollDialog<G extends Named>({ store, rollCall }: Props<G>): ReactNode {
  const roll = useStore(store.roll);
  const { view, match } = useStore(store);
  if (!roll) return null;
  const { title, purpose, dice } = rollCall(view, roll.command);
  return (
    <div style={{ display: "contents", ...inColours(view.colours) }}>
      <Dialog
        key={match.record.entries.length}
        title={<Words phrase={title} />}
        onClose={() => store.cancelRoll()}
      >
        <FaceForm
          purpose={roll.signature?.computer ? [...purpose, " Please roll for the computer."] : purpose}
          dice={dice}
          loaded={roll.loaded}
          onDone={(faces) => store.keyIn(faces)}
          onCancel={() => store.cancelRoll()}
        />
      </Dialog>
    </div>
  );
}
