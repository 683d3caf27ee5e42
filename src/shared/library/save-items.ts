import { lookupKey } from "../../base/core/lookup-key";
import { withHeader } from "../../base/files/format";
import type { AnyItem, ItemFormat } from "../../base/files/items";
import { freshId } from "../storage/identity";
import { change, reread, type Draft } from "../storage/shelves";
import { shelfOf } from "./items";

/** Saves many in one write, and gives their ids. One that the shelf already holds is not added again. */
export async function saveItems<T extends AnyItem>(
  format: ItemFormat<T>,
  values: readonly T[],
): Promise<string[]> {
  await reread();
  const present = new Map(shelfOf(format).map(({ id, value }) => [lookupKey(value), id]));
  const drafts: Draft[] = [];
  const ids = values.map((value) => {
    const known = present.get(lookupKey(value));
    const id = known ?? freshId();
    if (!known) drafts.push({ id, kind: format.kind, savedAt: Date.now(), file: withHeader(format, value) });
    return id;
  });
  void change(drafts);
  return ids;
}
