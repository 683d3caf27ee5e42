import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Rewound } from "../../../base/match/record";
import { REPEATS } from "../../kit/presses";
import { KeyButton } from "../Card";

const HINTS = {
  undo: "Undo the last step",
  "take-back": "Go back past a roll. The log says so, and the app’s dice will come up the same.",
};

const SEALED = "That step revealed a secret, which can’t be unseen, so it can’t be undone.";

interface Props {
  readonly next: Rewound["kind"] | undefined;
  /** Whether going back would cross the reveal of a secret. */
  readonly sealed: boolean;
  readonly onUndo: () => void;
  readonly onRefuse: (why: string) => void;
}

export function UndoButton({ next, sealed, onUndo, onRefuse }: Props): ReactNode {
  const whyNot = sealed ? SEALED : "There is nothing to undo.";
  return (
    <KeyButton
      {...REPEATS}
      shortcut="Z"
      aria-disabled={!next}
      title={next ? HINTS[next] : whyNot}
      onPress={next ? onUndo : () => onRefuse(whyNot)}
    >
      <Undo2 />
      {next === "take-back" ? "Take back" : "Undo"}
    </KeyButton>
  );
}
