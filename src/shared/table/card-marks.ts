import { useLayoutEffect, useMemo } from "react";
import { create } from "zustand";
import type { Mark } from "../../board/scene";
import { useTableMode } from "./table-mode";

const NONE: readonly Mark[] = [];

const useCardMarks = create<readonly Mark[]>(() => NONE);

/** What the table's own cards point at, and then what its mode adds. */
export function useMarksFromCards(): readonly Mark[] {
  const own = useCardMarks();
  const { marks = NONE } = useTableMode();
  return useMemo(() => [...own, ...marks], [own, marks]);
}

/** Draws the marks for exactly as long as the card that explains them is on screen. */
export function useDrawnWhileShown(marks: readonly Mark[]): void {
  useLayoutEffect(() => {
    useCardMarks.setState(marks, true);
    return () => useCardMarks.setState(NONE, true);
  }, [marks]);
}
