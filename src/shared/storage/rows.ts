import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { nameIn } from "../../base/files/backup";
import { isFields } from "../../base/files/format";
import { allDone, answered, database } from "./database";
import { freshId } from "./identity";
import { journal } from "./journal";

const row = z.object({
  kind: z.string(),
  savedAt: z.number(),
  /** The page that wrote it, and the number of that page's write. Together they name this version. */
  writer: z.string(),
  serial: z.number(),
  /** The item as its file would hold it, unchecked. Null in a change that deletes it. */
  file: z.unknown(),
});

const change = z.object({
  id: z.string(),
  row,
  /** The version that was changed. */ base: z.nullable(z.string()),
});

export type Row = z.output<typeof row>;
export type Change = z.output<typeof change>;

export const itemNotes = journal("might-and-fate/item-journal/", change);

export function versionOf({ writer, serial }: Row): string {
  return `${writer}/${serial}`;
}

/** Even a value that is not a row is kept in sight, so that it can be exported. */
function asRow(stored: unknown): Row {
  return z.safeParse(row, stored).data ?? { kind: "", savedAt: 0, writer: "", serial: 0, file: stored };
}

export async function loadRows(): Promise<Map<string, Row>> {
  const { store, done } = (await database()).transaction("items");
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return new Map(ids.map((id, index) => [id, asRow(values[index])]));
}

function isOvertaken({ row: ours, base }: Change, theirs: Row): boolean {
  return theirs.writer !== ours.writer && versionOf(theirs) !== base && !deepEqual(theirs.file, ours.file);
}

/** Stores all or none. A version that a change did not start from is kept as a copy; gives the copies' names. */
export async function storeChanges(changes: readonly Change[]): Promise<string[]> {
  const writing = (await database()).transaction("items", "readwrite");
  const present = await answered(writing, Promise.all(changes.map(({ id }) => writing.store.get(id))));
  const copies: string[] = [];
  await allDone(writing, function* () {
    for (const [index, next] of changes.entries()) {
      const theirs = present[index] === undefined ? null : asRow(present[index]);
      if (theirs?.writer === next.row.writer && theirs.serial > next.row.serial) continue;
      if (theirs && isOvertaken(next, theirs)) {
        const name = `${nameIn(theirs.file) ?? "Unnamed"} (from another tab)`;
        copies.push(name);
        const file = isFields(theirs.file) ? { ...theirs.file, name } : theirs.file;
        yield writing.store.add({ ...theirs, file }, freshId());
      }
      yield next.row.file === null ? writing.store.delete(next.id) : writing.store.put(next.row, next.id);
    }
  });
  return copies;
}
