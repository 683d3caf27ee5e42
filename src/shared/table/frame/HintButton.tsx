import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { KeyButton } from "../KeyButton";

interface Props {
  /** Whether a person has a choice to be advised on. */
  readonly possible: boolean;
  readonly open: boolean;
  readonly onToggle: () => void;
  readonly onRefuse: (why: string) => void;
}

const NONE = "There is no choice to give a hint on now.";

export function HintButton({ possible, open, onToggle, onRefuse }: Props): ReactNode {
  return (
    <KeyButton
      shortcut="H"
      aria-pressed={open}
      aria-disabled={!possible}
      title={possible ? "What Veteran would do, and why" : NONE}
      onPress={possible ? onToggle : () => onRefuse(NONE)}
    >
      <Lightbulb /> Hint
    </KeyButton>
  );
}
