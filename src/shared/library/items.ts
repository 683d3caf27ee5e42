import { useEffect, useMemo } from "react";
import { ok, type Result } from "../../base/core/result";
import { nameIn } from "../../base/files/backup";
import { withHeader } from "../../base/files/format";
import { openStoredItem, writeItem, type AnyItem, type ItemFormat } from "../../base/files/items";
import { problem, type Problem } from "../../base/files/problem";
import { distinctName, type Tag } from "../../base/words/distinct-name";
import { download, fileStem } from "../storage/download";
import { freshId } from "../storage/identity";
import type { Row } from "../storage/rows";
import { change, settled, useRows } from "../storage/shelves";
import { offerUndo, useUnread } from "../storage/status";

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
const checked = new WeakMap<object, Result<AnyItem, Problem>>();

function opened<T extends AnyItem>(format: ItemFormat<T>, { file }: Row): Result<T, Problem> {
  if (typeof file !== "object" || file === null) return openStoredItem(format, file);
  const result = checked.get(file) ?? openStoredItem(format, file);
  checked.set(file, result);
  return result as Result<T, Problem>;
}

const BY_NAME = new Intl.Collator("en-GB", { numeric: true });

export function shelfOf<T extends AnyItem>(format: ItemFormat<T>, rows = useRows.getState().rows): Item<T>[] {
  return [...rows]
    .flatMap(([id, row]) => {
      const item = row.kind === format.kind ? opened(format, row) : null;
      return item?.ok ? [{ id, savedAt: row.savedAt, value: item.value }] : [];
    })
    .sort((one, other) => BY_NAME.compare(one.value.name, other.value.name) || (one.id < other.id ? -1 : 1));
}

export function damagedItems(
  formats: readonly ItemFormat<AnyItem>[],
  rows = useRows.getState().rows,
): DamagedItem[] {
  return [...rows].flatMap(([id, row]) => {
    const format = formats.find(({ kind }) => kind === row.kind);
    const item = format
      ? opened(format, row)
      : problem("damaged", "This item is damaged, or of a kind that only a later version knows.");
    return item.ok ? [] : [{ id, name: nameIn(row.file), problem: item.refusal }];
  });
}

/** Sorted by name, and kept up to date. Only once it is `whole` may a screen say that the shelf is empty. */
export function useShelf<T extends AnyItem>(
  format: ItemFormat<T>,
): { items: readonly Item<T>[]; loaded: boolean; whole: boolean } {
  const { rows, loaded } = useRows();
  const whole = !useUnread("items") && loaded;
  useEffect(() => void settled(), []);
  return useMemo(() => ({ items: shelfOf(format, rows), loaded, whole }), [format, rows, loaded, whole]);
}

/** Takes effect in memory at once, and gives the id. A failure to store it shows in `useStorageStatus`. */
export function saveItem<T extends AnyItem>(format: ItemFormat<T>, value: T, id = freshId()): string {
  const file = withHeader(format, value);
  checked.set(file, ok(value));
  void change([{ id, kind: format.kind, savedAt: Date.now(), file }]);
  return id;
}

/** A name that nothing else on the shelf has. */
export function freeName(format: ItemFormat<AnyItem>, name: string, tag?: Tag): string {
  return distinctName(
    name,
    shelfOf(format).map(({ value }) => value.name),
    tag,
  );
}

/** Saves it as a new item, under a name that nothing else on its shelf has. Gives the id. */
export function addItem<T extends AnyItem>(format: ItemFormat<T>, value: T, tag?: Tag): string {
  return saveItem(format, { ...value, name: freeName(format, value.name, tag) });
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

export function deleteItem({ kind }: ItemFormat<AnyItem>, id: string): void {
  if (useRows.getState().rows.get(id)?.kind === kind) discard(id);
}

export function downloadItem<T extends AnyItem>(format: ItemFormat<T>, value: T): void {
  download(
    `${fileStem(value.name, "unnamed")}.${format.kind}.json`,
    writeItem(format, value),
    "application/json",
  );
}

/** Downloads whatever is kept under this id, just as it is. */
export function downloadDamaged(id: string): void {
  const file = useRows.getState().rows.get(id)?.file ?? null;
  download(`${fileStem(nameIn(file) ?? "", id)}.damaged.json`, JSON.stringify(file), "application/json");
}
