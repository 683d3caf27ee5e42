import { Ruler } from "lucide-react";
import type { ReactNode } from "react";
import { KeyButton } from "../../../shared/table/KeyButton";
import { useSelection, useSession } from "../context";

export function MeasureButton(): ReactNode {
  const { selection } = useSession();
  const measuring = useSelection("ruler") !== null;
  return (
    <KeyButton
      shortcut="M"
      aria-pressed={measuring}
      onPress={() => selection.setState({ ruler: measuring ? null : [] })}
    >
      <Ruler /> Measure
    </KeyButton>
  );
}
