import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { RollPrompt } from "../../../base/words/roll-prompt";
import type { Named } from "../../../base/words/sides";
import { Dialog } from "../../kit/Dialog";
import { inColours } from "../../kit/side-colours";
import { Words } from "../../kit/Words";
import type { MatchStore } from "../../session/match-store";
import { FaceForm } from "./FaceForm";

interface Props<G extends Named> {
  readonly store: MatchStore<G>;
  readonly rollPrompt: (view: G["state"], command: G["command"]) => RollPrompt;
}

export function RollDialog<G extends Named>({ store, rollPrompt }: Props<G>): ReactNode {
  const due = useStore(store.roll);
  const roll = useStore(store.shown, ({ behind }) => behind) ? null : due;
  const { view, match } = useStore(store);
  if (!roll) return null;
  const { title, purpose, dice } = rollPrompt(view, roll.command);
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
