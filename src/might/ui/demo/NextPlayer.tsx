import { UserRoundPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "../../../shared/kit/Button";
import { Confirm } from "../../../shared/kit/Confirm";
import { isFresh } from "../../store/opening";
import { useView } from "../context";

export function NextPlayer({
  look,
  onNext,
}: {
  readonly look: ButtonLook;
  readonly onNext: () => void;
}): ReactNode {
  const view = useView();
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
