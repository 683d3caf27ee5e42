import type { ReactNode } from "react";
import { LEVEL_NAMES, LEVELS, type Level } from "../../../base/core/level";

export const LEVEL_LINES: Readonly<Record<Level, string>> = {
  novice: "Goes straight for it, with no plan. Good for learning the rules.",
  veteran: "Weighs the odds and plays for points. A fair fight.",
  master: "Judges each plan by a win chance learned from self-play. The hardest to beat.",
};

interface Props {
  /** Null for a person. */
  readonly level: Level | null;
  readonly describedBy: string | undefined;
  readonly onChoose: (level: Level | null) => void;
}

export function SeatChoice({ level, describedBy, onChoose }: Props): ReactNode {
  return (
    <select
      aria-label="Played by"
      aria-describedby={describedBy}
      value={level ?? ""}
      onChange={({ target }) => onChoose(LEVELS.find((each) => each === target.value) ?? null)}
    >
      <option value="">A person</option>
      {LEVELS.map((each) => (
        <option key={each} value={each} title={LEVEL_LINES[each]}>
          Computer: {LEVEL_NAMES[each]}
        </option>
      ))}
    </select>
  );
}
