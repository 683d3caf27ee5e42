import { useEffect, useMemo } from "react";
import { lookupKey } from "../../base/core/equal";
import { ok, type Result } from "../../base/core/result";
import { nameIn } from "../../base/files/backup";
import { withHeader } from "../../base/files/format";
import { KIND_NAMES, KINDS, openItem, writeItem, type Kind, type Shelves } from "../../base/files/items";
import { problem, type Problem } from "../../base/files/problem";
import { download, fileStem } from "../storage/download";
import { freshId } from "../storage/identity";
import type { Row } from "../storage/rows";
import { change, settled, useRows, type Draft } from "../storage/shelves";
import { offerUndo } from "../storage/status";

export type { Kind, Shelves };

export interface Item<T> {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly value: T;
}

export interface DamagedItem {
  readonly id: string;
  readonly name: string | null;
  readonly problem: Problem;
}

/** Each version is checked once, and stays the same object for as long as it is unchanged. */
const checked = new WeakMap<object, Result<Shelves[Kind], Problem>>();

function opened({ kind: claimed, file }: Row): Result<Shelves[Kind], Problem> {
  const kind = KIND_NAMES.find((name) => name === claimed);
  if (!kind) return problem("damaged", "This item is damaged, or of a kind that only a later version knows.");
  if (typeof file !== "object" || file === null) return openItem(kind, file);
  const result = checked.get(file) ?? openItem(kind, file);
  checked.set(file, result);
  return result;
}

const BY_NAME = new Intl.Collator("en-GB", { numeric: true });

export function shelfOf<K extends Kind>(kind: K, rows = useRows.getState().rows): Item<Shelves[K]>[] {
  return [...rows]
    .flatMap(([id, row]) => {
      const item = row.kind === kind ? opened(row) : null;
      return item?.ok ? [{ id, savedAt: row.savedAt, value: item.value as Shelves[K] }] : [];
    })
    .sort((one, other) => BY_NAME.compare(one.value.name, other.value.name) || (one.id < other.id ? -1 : 1));
}

export function damagedItems(rows = useRows.getState().rows): DamagedItem[] {
  return [...rows].flatMap(([id, row]) => {
    const item = opened(row);
    return item.ok ? [] : [{ id, name: nameIn(row.file), problem: item.refusal }];
  });
}

/** Sorted by name, and kept up to date. */
export function useShelf<K extends Kind>(kind: K): { items: readonly Item<Shelves[K]>[]; loaded: boolean } {
  const { rows, loaded } = useRows();
  useEffect(() => void settled(), []);
  return useMemo(() => ({ items: shelfOf(kind, rows), loaded }), [kind, rows, loaded]);
}

/** Takes effect in memory at once, and gives the id. A failure to store it shows in `useStorageStatus`. */
export function saveItem<K extends Kind>(kind: K, value: Shelves[K], id = freshId()): string {
  const file = withHeader(KINDS[kind], value);
  checked.set(file, ok(value));
  void change([{ id, kind, savedAt: Date.now(), file }]);
  return id;
}

/** Saves many in one write, and gives their ids. One that the shelf already holds is not added again. */
export async function saveItems<K extends Kind>(kind: K, values: readonly Shelves[K][]): Promise<string[]> {
  await settled();
  const present = new Map(shelfOf(kind).map(({ id, value }) => [lookupKey(value), id]));
  const drafts: Draft[] = [];
  const ids = values.map((value) => {
    const known = present.get(lookupKey(value));
    const id = known ?? freshId();
    if (!known) drafts.push({ id, kind, savedAt: Date.now(), file: withHeader(KINDS[kind], value) });
    return id;
  });
  void change(drafts);
  return ids;
}

/** Deletes an item of any kind, even a damaged one, and offers to undo that. */
export function discard(id: string): void {
  const row = useRows.getState().rows.get(id);
  if (!row) return;
  void change([{ ...row, id, file: null }]);
  offerUndo({
    name: nameIn(row.file) ?? "Unnamed",
    undo: () => void change([{ ...row, id: useRows.getState().rows.has(id) ? freshId() : id }]),
  });
}

export function deleteItem(kind: Kind, id: string): void {
  if (useRows.getState().rows.get(id)?.kind === kind) discard(id);
}

export function downloadItem<K extends Kind>(kind: K, value: Shelves[K]): void {
  download(`${fileStem(value.name, "unnamed")}.${kind}.json`, writeItem(kind, value), "application/json");
}

/** Downloads whatever is kept under this id, just as it is. */
export function downloadDamaged(id: string): void {
  const file = useRows.getState().rows.get(id)?.file ?? null;
  download(`${fileStem(nameIn(file) ?? "", id)}.damaged.json`, JSON.stringify(file), "application/json");
}
