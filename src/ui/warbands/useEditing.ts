import { useState } from "react";
import type { Warband } from "../../rules/might/warband";
import { fightersOf, rowsOf, type Row } from "./rows";

type Change = Partial<Omit<Warband, "fighters">> & { readonly rows?: readonly Row[] };

interface Step {
  readonly warband: Warband;
  readonly rows: readonly Row[];
  readonly field: string | undefined;
}

export interface Editing {
  readonly rows: readonly Row[];
  /** A run of changes to one `field` is undone as one. */
  readonly change: (change: Change, field?: string) => void;
  readonly replace: (warband: Warband) => void;
  readonly undo: (() => void) | null;
}

export function useEditing(warband: Warband, save: (warband: Warband) => void): Editing {
  const [shown, setShown] = useState<readonly Row[]>([]);
  const [past, setPast] = useState<readonly Step[]>([]);
  const rows = rowsOf(warband.fighters, shown);
  const last = past.at(-1);

  function change({ rows: next = rows, ...rest }: Change, field?: string): void {
    if (field === undefined || field !== last?.field) setPast([...past, { warband, rows, field }]);
    setShown(next);
    save({ ...warband, ...rest, fighters: fightersOf(next) });
  }

  function replace(next: Warband): void {
    setPast([...past, { warband, rows, field: undefined }]);
    save(next);
  }

  function restore(step: Step): void {
    setPast(past.slice(0, -1).map((earlier) => ({ ...earlier, field: undefined })));
    setShown(step.rows);
    save(step.warband);
  }

  return { rows, change, replace, undo: last ? () => restore(last) : null };
}
