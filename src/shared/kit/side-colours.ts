import type { CSSProperties } from "react";
import { COLOURS, type Colour } from "../../base/core/colours";
import type { PerSide } from "../../base/core/side";

/** A style under which everything toned A or B takes the warbands' own colours. */
export function inColours({ A, B }: PerSide<Colour>): CSSProperties {
  return { "--A": COLOURS[A], "--B": COLOURS[B] } as CSSProperties;
}
