import { Ruler } from "lucide-react";
import type { ReactNode } from "react";
import { KeyButton } from "../table/KeyButton";
import { useHand, useTable } from "./context";

export function MeasureButton(): ReactNode {
  const { hand } = useTable();
  const measuring = useHand("ruler") !== null;
  return (
    <KeyButton
      shortcut="M"
      aria-pressed={measuring}
      onPress={() => hand.setState({ ruler: measuring ? null : [] })}
    >
      <Ruler /> Measure
    </KeyButton>
  );
}
