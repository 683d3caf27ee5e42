import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Rewound } from "../../match/record";
import { KeyButton } from "./KeyButton";

const HINTS = {
  undo: "Undo the last step",
  "take-back": "Go back past a roll. The log says so, and the dice will come up the same.",
};

interface Props {
  readonly next: Rewound["kind"] | undefined;
  readonly onUndo: () => void;
}

export function UndoButton({ next, onUndo }: Props): ReactNode {
  return (
    <KeyButton
      shortcut="Z"
      aria-disabled={!next}
      title={next ? HINTS[next] : "Nothing to undo"}
      onPress={onUndo}
    >
      <Undo2 />
      {next === "take-back" ? "Take back" : "Undo"}
    </KeyButton>
  );
}
