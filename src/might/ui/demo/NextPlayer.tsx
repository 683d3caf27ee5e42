import { UserRoundPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { Button, type ButtonLook } from "../../../shared/kit/Button";
import { Confirm } from "../../../shared/kit/Confirm";
import { isFresh } from "../../store/opening";
import type { Session } from "../../store/session";

export function NextPlayer({
  session,
  look,
  onNext,
}: {
  readonly session: Session;
  readonly look: ButtonLook;
  readonly onNext: () => void;
}): ReactNode {
  const view = useStore(session.match.shown, (shown) => shown.view);
  const underWay = !isFresh(view) && view.step.kind !== "over";
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        look={look}
        title="Clear the table for the next visitor"
        onClick={underWay ? () => setAsking(true) : onNext}
      >
        <UserRoundPlus /> Next player
      </Button>
      {asking && (
        <Confirm
          title="Clear the table?"
          action="Clear the table"
          onConfirm={onNext}
          onClose={() => setAsking(false)}
        >
          This game is not over. A demo is not saved, so it can’t be brought back.
        </Confirm>
      )}
    </>
  );
}
