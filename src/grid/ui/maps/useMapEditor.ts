import { useState } from "react";
import { flushSync } from "react-dom";
import { deepEqual } from "../../../base/core/equal";
import { recorded, redone, undone, type History } from "../../../shared/editors/boards/edit-history";
import type { Undoable } from "../../../shared/editors/boards/EditorPage";
import { saveItem } from "../../../shared/library/items";
import { MAP_FORMAT } from "../../files/setup";
import type { GridMap, Terrain } from "../../rules/map";
import type { Square } from "../../rules/square";
import { painted, resized, twinOf } from "./painting";

export interface MapEditing extends Undoable {
  readonly map: GridMap;
  /** Changes in a row with the same `run` are undone together. */
  readonly change: (map: GridMap, run?: string) => void;
  readonly resize: (size: number) => void;
  readonly paint: (squares: readonly Square[], terrain: Terrain, run?: string) => void;
}

export function useMapEditor(id: string, saved: GridMap, mirrored: boolean): MapEditing {
  const [history, setHistory] = useState<History<GridMap>>({ past: [], draft: saved, future: [] });
  const [seen, setSeen] = useState(saved);

  // A change made in another tab is shown here, so that the next edit builds on it.
  if (saved !== seen) {
    setSeen(saved);
    if (!deepEqual(saved, history.draft)) setHistory(recorded(history, saved));
  }

  function go(next: History<GridMap>): void {
    if (next.draft === history.draft) return;
    // At once, so that the next square of a stroke is painted on this map and not the one before.
    flushSync(() => {
      setHistory(next);
      saveItem(MAP_FORMAT, next.draft, id);
    });
  }

  const change = (map: GridMap, run?: string): void => go(recorded(history, map, run));
  return {
    map: history.draft,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    undo: () => go(undone(history)),
    redo: () => go(redone(history)),
    change,
    resize(size) {
      // Trying one size after another starts from the same map, so a small one on the way trims nothing.
      const before = history.run === "size" ? history.past.at(-1) : undefined;
      change(resized(before ?? history.draft, size), "size");
    },
    paint(squares, terrain, run) {
      const map = history.draft;
      const twins = mirrored ? squares.map((square) => twinOf(map, square)) : [];
      change(painted(map, [...squares, ...twins], terrain), run);
    },
  };
}
