import { useState } from "react";
import { deepEqual } from "../../../base/core/equal";
import type { Shape } from "../../../base/geometry/shape";
import { recorded, redone, undone, type History } from "../../../shared/editors/boards/edit-history";
import type { Undoable } from "../../../shared/editors/boards/EditorPage";
import { saveItem } from "../../../shared/library/items";
import { BATTLEFIELD_FORMAT } from "../../files/items";
import { MAX_PIECES } from "../../files/setup";
import type { Battlefield, Piece } from "../../rules/terrain";
import { draftOf, withAdded, withChanged, withDeleted, type Draft } from "../../store/battlefield-editor";
import { moved } from "../../store/battlefield-editor-shapes";

export interface Editor extends Undoable {
  readonly draft: Draft;
  /** The selected piece, which `reshape`, `replace`, `duplicate` and `remove` act on. */
  readonly piece: Piece | undefined;
  readonly refusal: string;
  readonly change: (draft: Draft | null, run?: string) => void;
  readonly select: (index: number | null) => void;
  readonly replace: (piece: Piece, run?: string) => void;
  readonly reshape: (how: (shape: Shape) => Shape, run?: string) => void;
  readonly duplicate: () => void;
  readonly remove: () => void;
}

const FULL = `A battlefield holds at most ${MAX_PIECES} pieces, twins included. Delete some first.`;

export function useEditor(id: string, saved: Battlefield): Editor {
  const [history, setHistory] = useState<History<Draft>>(() => ({
    past: [],
    draft: draftOf(saved),
    future: [],
  }));
  const [refusal, setRefusal] = useState("");
  const [seen, setSeen] = useState(saved);
  const { draft } = history;
  const { selected } = draft;
  const piece = selected === null ? undefined : draft.battlefield.terrain[selected];

  // A change made in another tab is shown here, so that the next edit builds on it.
  if (saved !== seen) {
    setSeen(saved);
    if (!deepEqual(saved, draft.battlefield)) setHistory(recorded(history, draftOf(saved)));
  }

  function go(next: History<Draft>): void {
    setRefusal("");
    setHistory(next);
    if (next.draft.battlefield !== draft.battlefield)
      saveItem(BATTLEFIELD_FORMAT, next.draft.battlefield, id);
  }

  function change(next: Draft | null, run?: string): void {
    if (next) go(recorded(history, next, run));
    else setRefusal(FULL);
  }

  function replace(next: Piece, run?: string): void {
    if (selected !== null) change(withChanged(draft, selected, next), run);
  }

  return {
    draft,
    piece,
    refusal,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    change,
    replace,
    select(index) {
      if (index !== selected) go({ ...history, draft: { ...draft, selected: index }, run: undefined });
    },
    reshape(how, run) {
      if (piece) replace({ ...piece, shape: how(piece.shape) }, run);
    },
    duplicate() {
      if (piece) change(withAdded(draft, { ...piece, shape: moved(piece.shape, { x: 1, y: 1 }) }));
    },
    remove() {
      if (selected !== null) change(withDeleted(draft, selected));
    },
    undo: () => go(undone(history)),
    redo: () => go(redone(history)),
  };
}
