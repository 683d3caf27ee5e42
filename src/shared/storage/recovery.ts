import { deepEqual } from "../../base/core/equal";
import type { Result } from "../../base/core/result";
import type { Problem } from "../../base/files/problem";
import { saveRecord, unsavedGame } from "./game-writer";
import { freshId } from "./identity";
import { gameNotes } from "./journal";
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
  await saveRecord(unsavedGame(record.id) ? { ...record, id: freshId() } : record, savedAt);
}

let recovery = Promise.resolve();

/** Finishes the writes that an earlier page left unconfirmed. */
export function recovered(open: Open): Promise<void> {
  for (const key of inherited.splice(0)) recovery = recovery.then(() => recover(key, open));
  return recovery;
}
