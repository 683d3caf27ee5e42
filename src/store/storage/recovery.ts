import { deepEqual } from "../../core/equal";
import type { Result } from "../../core/result";
import type { Problem } from "../../files/problem";
import { freshId } from "./identity";
import { gameNotes } from "./journal";
import { keep, unsavedGame } from "./keeper";
import { loadRecord, type AnyRecord } from "./records";

type Open = (data: unknown) => Promise<Result<{ readonly record: AnyRecord }, Problem>>;

/** Taken as the page loads, so they are the notes of earlier pages and other tabs. */
const inherited = gameNotes.keys();

async function recover(key: string, open: Open): Promise<void> {
  const note = gameNotes.read(key);
  if (!note) return;
  const { from, tail, savedAt } = note;
  const stored = from > 0 ? await loadRecord(tail.id).catch(() => null) : null;
  const start = stored?.entries.slice(0, from) ?? [];
  const opened = await open({ ...tail, entries: [...start, ...tail.entries] });
  // A note that can't be used now is left for a page that can. One that has changed has a live owner.
  if (start.length < from || !opened.ok || !deepEqual(note, gameNotes.read(key))) return;
  const { record } = opened.value;
  gameNotes.write(key, null);
  await keep(unsavedGame(record.id) ? { ...record, id: freshId() } : record, savedAt);
}

let recovery = Promise.resolve();

/** Finishes the writes that an earlier page left unconfirmed. */
export function recovered(open: Open): Promise<void> {
  for (const key of inherited.splice(0)) recovery = recovery.then(() => recover(key, open));
  return recovery;
}
