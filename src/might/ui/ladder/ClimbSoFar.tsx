import type { ReactNode } from "react";
import { useProgress } from "../../../shared/storage/progress";
import { climbOf } from "../../store/climb";

/** A line for the home screen. */
export function ClimbSoFar(): ReactNode {
  const { won, possible, next } = climbOf(useProgress(({ stars }) => stars));
  return `${won} of ${possible} stars on the ladder${next ? ` · Next: ${next.title}` : ""}`;
}
