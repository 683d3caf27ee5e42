import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { Mark } from "../../board/scene";

const NONE: readonly Mark[] = [];

export const useCardMarks = create<readonly Mark[]>(() => NONE);

/** Draws the marks for exactly as long as the card that explains them is on screen. */
export function useDrawnWhileShown(marks: readonly Mark[]): void {
  useLayoutEffect(() => {
    useCardMarks.setState(marks, true);
    return () => useCardMarks.setState(NONE, true);
  }, [marks]);
}
