import { deepEqual } from "../../base/core/equal";
import type { GameTypes } from "../../base/core/game";
import { isFields, withHeader, type Fields } from "../../base/files/format";
import { withRecordOptionsFilled } from "../../base/files/options";
import { RECORD_FORMAT } from "../../base/files/record";
import type { GameRecord } from "../../base/match/record";
import { allDone, answered, database } from "./database";
import type { Summary } from "./summaries";

export type AnyRecord = GameRecord<GameTypes>;

/** A record as a file would hold it, and no more to be trusted. */
export type StoredRecord = Fields & { readonly entries: readonly unknown[] };

const STORES = ["games", "heads", "entries", "summaries"] as const;

function entriesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/** With no summary, the old one must go all the same, or a list would show the game as it was. */
function putSummary(
  store: { put(value: unknown, id: string): Promise<unknown>; delete(id: string): Promise<unknown> },
  id: string,
  summary: Summary | null,
): Promise<unknown> {
  return summary ? store.put(summary, id) : store.delete(id);
}

/** Newest first. */
export async function storedGames(): Promise<{ id: string; savedAt: number }[]> {
  return (await (await database()).getAllFromIndex("games", "savedAt")).reverse();
}

export async function loadRecord(id: string): Promise<StoredRecord | null> {
  const reading = (await database()).transaction(STORES);
  const [listed, head, values, keys] = await Promise.all([
    reading.objectStore("games").getKey(id),
    reading.objectStore("heads").get(id),
    reading.objectStore("entries").getAll(entriesOf(id)),
    reading.objectStore("entries").getAllKeys(entriesOf(id)),
    reading.done,
  ]);
  if (listed === undefined) return null;
  // A lost entry leaves a null, so that the gap is reported and not closed up.
  const entries = keys.flatMap(([, index], place) =>
    index === (keys[place - 1]?.[1] ?? -1) + 1 ? [values[place]] : [null, values[place]],
  );
  return { ...(isFields(head) ? head : withHeader(RECORD_FORMAT, {})), entries };
}

/**
 * Adds the entries from `from` on, and commits without waiting for an answer, so that the write outlives
 * the page. False if that failed: another tab has written there, or storage is cleared or full.
 */
export async function appendEntries(
  { id, entries }: AnyRecord,
  from: number,
  savedAt: number,
  summary: Summary | null,
): Promise<boolean> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const head = writing.objectStore("heads").getKey(id);
  try {
    await allDone(writing, function* () {
      yield head;
      yield writing.objectStore("games").put({ id, savedAt });
      if (from < entries.length) yield putSummary(writing.objectStore("summaries"), id, summary);
      for (let index = from; index < entries.length; index++)
        yield writing.objectStore("entries").add(entries[index], [id, index]);
    });
  } catch {
    // The transaction may not have its error yet. Merging tells a clash of keys from any other cause.
    return false;
  }
  return (await head) !== undefined;
}

/** Whether `now` holds all that `was` does, and differs only in fields that were added. */
function grewFrom(was: unknown, now: unknown): boolean {
  if (Array.isArray(was) && Array.isArray(now))
    return was.length === now.length && was.every((each, index) => grewFrom(each, now[index]));
  if (isFields(was) && isFields(now)) return Object.keys(was).every((key) => grewFrom(was[key], now[key]));
  return deepEqual(was, now);
}

/** A head stays as it was stored, while the game that was opened from it has every later option and field of its state. */
function isHeadOf(stored: unknown, head: Fields): boolean {
  if (!isFields(stored)) return false;
  const options = isFields(head.setup) && isFields(head.setup.options) ? head.setup.options : {};
  const filled = withRecordOptionsFilled(stored, () => options);
  return grewFrom(filled.opening, head.opening) && deepEqual({ ...filled, opening: head.opening }, head);
}

/** Stores whatever of the record is not there yet. False, with nothing changed, if a different game is. */
export async function mergeRecord(
  { entries, ...rest }: AnyRecord,
  savedAt: number,
  summary: Summary | null,
): Promise<boolean> {
  const { id } = rest;
  const head = withHeader(RECORD_FORMAT, rest);
  const writing = (await database()).transaction(STORES, "readwrite");
  const finished = writing.done.catch(() => undefined);
  const [storedHead, stored] = await answered(
    writing,
    Promise.all([writing.objectStore("heads").get(id), writing.objectStore("entries").getAll(entriesOf(id))]),
  );
  const isNew = storedHead === undefined;
  const agrees = (entry: unknown, index: number): boolean =>
    index >= entries.length || deepEqual(entry, entries[index]);
  if (!isNew && !(isHeadOf(storedHead, head) && stored.every(agrees))) return finished.then(() => false);
  await allDone(writing, function* () {
    if (isNew) yield writing.objectStore("heads").add(head, id);
    yield writing.objectStore("games").put({ id, savedAt });
    // Another tab may have played further, and then its summary stands.
    if (isNew || stored.length <= entries.length)
      yield putSummary(writing.objectStore("summaries"), id, summary);
    for (let index = isNew ? 0 : stored.length; index < entries.length; index++)
      yield writing.objectStore("entries").put(entries[index], [id, index]);
  });
  return true;
}

export async function removeRecord(id: string): Promise<void> {
  const writing = (await database()).transaction([...STORES, "names"], "readwrite");
  await allDone(writing, function* () {
    for (const store of ["games", "heads", "names", "summaries"] as const)
      yield writing.objectStore(store).delete(id);
    yield writing.objectStore("entries").delete(entriesOf(id));
  });
}

/** Puts a removed record back just as it was, even if it is damaged. Rejects if the id is taken. */
export async function replaceRecord(
  id: string,
  { entries, ...head }: StoredRecord,
  savedAt: number,
): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  await allDone(writing, function* () {
    yield writing.objectStore("games").add({ id, savedAt });
    yield writing.objectStore("heads").add(head, id);
    for (const [index, entry] of entries.entries())
      yield writing.objectStore("entries").add(entry, [id, index]);
  });
}
