import { useState } from "react";
import type { Corrections } from "./corrections";

/** What the player has put into the import of one source. */
export interface Work<Entry> {
  readonly text: string;
  /** What was typed in place of the list's own name. */
  readonly name: string | null;
  readonly corrections: Corrections<Entry> | null;
}

const FRESH: Work<never> = { text: "", name: null, corrections: null };

const PASTED = {};

/** By source and then by dialog, so that a stray Escape, or a report that comes between, loses nothing. */
const unsaved = new WeakMap<object, Map<string, Work<unknown>>>();

export function useWork<Entry>(
  dialog: string,
  file: File | undefined,
): { work: Work<Entry>; change: (change: Partial<Work<Entry>>) => void; forget: () => void } {
  const source = file ?? PASTED;
  // A dialog always holds one kind of entry.
  const [work, setWork] = useState(() => (unsaved.get(source)?.get(dialog) ?? FRESH) as Work<Entry>);
  return {
    work,
    change: (change) => {
      const next = change.text?.trim() === "" ? { ...work, ...change, name: null } : { ...work, ...change };
      setWork(next);
      unsaved.set(source, new Map(unsaved.get(source)).set(dialog, next));
    },
    forget: () => unsaved.get(source)?.delete(dialog),
  };
}
