import { useEffect, useReducer } from "react";
import { loadIcons, needsIcons, type Pictured } from "./icons";

/** Fetches these fighters' icons if need be, and renders again when they arrive. */
export function useIcons(fighters: readonly Pictured[]): void {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const needed = needsIcons(fighters);
  useEffect(() => {
    if (needed) void loadIcons(fighters).then(() => needsIcons(fighters) || render());
  }, [needed, fighters]);
}
