import { useEffect, useMemo, useState } from "react";
import type { Point } from "../../../base/geometry/point";
import type { Effect } from "../../../board/scene";

const NOWHERE: readonly Point[] = [];

/** Where words are rising from the board, or are about to, until the last have gone. */
export function useWordsAloft(effects: readonly Effect[]): readonly Point[] {
  const words = useMemo(
    () => effects.filter((effect) => effect.kind === "text" || effect.kind === "kill"),
    [effects],
  );
  const end = Math.max(0, ...words.map(({ start, duration }) => start + duration));
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    if (end === 0) return;
    const timer = setTimeout(() => setPassed(end), end - performance.now());
    return () => clearTimeout(timer);
  }, [end]);
  return useMemo(
    () => (end === 0 || end === passed ? NOWHERE : words.map(({ at }) => at)),
    [words, end, passed],
  );
}
