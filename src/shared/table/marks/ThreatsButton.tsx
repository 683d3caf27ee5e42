import { TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { create } from "zustand";
import { KeyButton } from "../Card";

/** Lasts from game to game, until the page is left. */
export const useThreatsShown = create(() => false);

export const ThreatsButton = memo(function ThreatsButton(): ReactNode {
  const shown = useThreatsShown();
  return (
    <KeyButton
      shortcut="X"
      aria-pressed={shown}
      title="Who could attack you: solid from where it stands, dashed after a move"
      onPress={() => useThreatsShown.setState(!shown)}
    >
      <TriangleAlert /> Threats
    </KeyButton>
  );
});
