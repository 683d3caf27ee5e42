import { useState } from "react";
import { deepEqual } from "../../../base/core/equal";
import type { Run } from "../../../base/files/lists/runs";
import { membersOf, rowsOf } from "./rows";

interface Step<Whole, Member> {
  readonly whole: Whole;
  readonly rows: readonly Run<Member>[];
  readonly field: string | undefined;
}

/** A run of changes to one `field` is undone as one. */
export interface Editing<Whole, Member> {
  readonly rows: readonly Run<Member>[];
  readonly change: (change: Partial<Whole>, field?: string) => void;
  readonly changeRows: (rows: readonly Run<Member>[], field?: string) => void;
  readonly replace: (whole: Whole) => void;
  readonly undo: (() => void) | null;
}

/** Edits a side's list, whose members are listed under `key`. */
export function useEditing<Key extends string, Whole extends Readonly<Record<Key, readonly object[]>>>(
  whole: Whole,
  key: Key,
  save: (whole: Whole) => void,
): Editing<Whole, Whole[Key][number]> {
  type Member = Whole[Key][number];
  const [shown, setShown] = useState<readonly Run<Member>[]>([]);
  const [steps, setPast] = useState<readonly Step<Whole, Member>[]>([]);
  const [left, setLeft] = useState(whole);
  // Once another tab has changed the list, a step back would throw its change away too.
  const past = deepEqual(left, whole) ? steps : [];
  const rows = rowsOf<Member>(whole[key], shown);
  const last = past.at(-1);

  function keep(next: Whole): void {
    setLeft(next);
    save(next);
  }

  function step(change: Partial<Whole>, next: readonly Run<Member>[], field?: string): void {
    if (field === undefined || field !== last?.field) setPast([...past, { whole, rows, field }]);
    setShown(next);
    keep({ ...whole, ...change, [key]: membersOf(next) });
  }

  function replace(next: Whole): void {
    setPast([...past, { whole, rows, field: undefined }]);
    keep(next);
  }

  function restore(earlier: Step<Whole, Member>): void {
    setPast(past.slice(0, -1).map((each) => ({ ...each, field: undefined })));
    setShown(earlier.rows);
    keep(earlier.whole);
  }

  return {
    rows,
    change: (change, field) => step(change, rows, field),
    changeRows: (next, field) => step({}, next, field),
    replace,
    undo: last ? () => restore(last) : null,
  };
}
