import { withHeader } from "../../base/files/format";
import { RECORD_FORMAT } from "../../base/files/record";
import { freshId } from "./identity";
import { gameNotes } from "./journal";
import { askToPersist } from "./persistence";
import { appendEntries, mergeRecord, type AnyRecord } from "./records";
import { failureOf, reportCopy, reportFailure, useStorageStatus } from "./status";
import type { Summary } from "./summaries";

interface Unsaved {
  readonly record: AnyRecord;
  readonly savedAt: number;
  readonly summary: Summary | null;
}

/** Writes one game for this tab. It holds the record only until storage has it. */
interface GameWriter {
  /** Changes when the game has to carry on as a copy. */
  id: string;
  readonly noteKey: string;
  /** How many entries storage is known to hold, and the last of them. */
  stored: { readonly count: number; readonly tip: unknown } | null;
  unsaved: Unsaved | null;
  writing: Promise<void> | null;
}

const writers = new Map<string, GameWriter>();

// Or the next note would hold only the latest move, and a reload before the write would lose the game.
useStorageStatus.subscribe(({ cleared }, before) => {
  if (cleared && !before.cleared) for (const writer of writers.values()) writer.stored = null;
});

function newWriter(id: string): GameWriter {
  const writer = { id, noteKey: freshId(), stored: null, unsaved: null, writing: null };
  writers.set(id, writer);
  return writer;
}

function tipOf({ entries, opening }: AnyRecord, count: number): unknown {
  return count > 0 ? entries[count - 1] : opening;
}

function confirm(writer: GameWriter, record: AnyRecord): void {
  const count = record.entries.length;
  writer.stored = { count, tip: tipOf(record, count) };
}

/** Null unless the record grew from the very one that was stored. */
function storedCount({ stored }: GameWriter, record: AnyRecord): number | null {
  return stored && stored.tip === tipOf(record, stored.count) ? stored.count : null;
}

function note(writer: GameWriter): void {
  if (!writer.unsaved) {
    gameNotes.write(writer.noteKey, null);
    return;
  }
  const { record, savedAt } = writer.unsaved;
  const from = storedCount(writer, record) ?? 0;
  const tail = withHeader(RECORD_FORMAT, { ...record, entries: record.entries.slice(from) });
  gameNotes.write(writer.noteKey, { savedAt, from, tail });
}

function carryOnAsCopy(writer: GameWriter, { record, ...rest }: Unsaved): void {
  const [from, to] = [writer.id, freshId()];
  writer.id = to;
  writer.stored = null;
  writer.unsaved = { record: { ...record, id: to }, ...rest };
  // The old id still leads here, for commands made before the session has followed.
  writers.set(to, writer);
  reportFailure(from, null);
  reportCopy({ from, to });
}

/** One write at a time: a second could land on top of another tab's entries after the first was refused. */
async function write(writer: GameWriter): Promise<void> {
  try {
    while (writer.unsaved) {
      const { record, savedAt, summary } = writer.unsaved;
      const from = storedCount(writer, record);
      const appended = from !== null && (await appendEntries(record, from, savedAt, summary));
      if (appended || (await mergeRecord(record, savedAt, summary))) {
        confirm(writer, record);
        if (writer.unsaved.record === record) writer.unsaved = null;
      } else {
        carryOnAsCopy(writer, writer.unsaved);
      }
      note(writer);
    }
    reportFailure(writer.id, null);
    void askToPersist();
  } catch (error) {
    reportFailure(writer.id, failureOf(error));
  } finally {
    writer.writing = null;
  }
}

/** Settles once the write has been tried, and never rejects. One that failed is tried again with the next. */
export function saveRecord(
  record: AnyRecord,
  savedAt: number,
  summary: Summary | null = null,
): Promise<void> {
  const writer = writers.get(record.id) ?? newWriter(record.id);
  writer.unsaved = { record: { ...record, id: writer.id }, savedAt, summary };
  note(writer);
  writer.writing ??= write(writer);
  return writer.writing;
}

/** Says that this record has just been read from storage, and that play goes on from it. */
export function resume(record: AnyRecord): void {
  if (!unsavedGame(record.id)) confirm(newWriter(record.id), record);
}

/** Lets go of a game that is being deleted, once any write under way has ended. */
export async function forget(id: string): Promise<void> {
  const writer = writers.get(id);
  await writer?.writing;
  if (writer?.id === id) gameNotes.write(writer.noteKey, null);
  writers.delete(id);
  reportFailure(id, null);
}

export function unsavedGame(id: string): Unsaved | null {
  const writer = writers.get(id);
  return writer?.id === id ? writer.unsaved : null;
}

export function unsavedGames(): Unsaved[] {
  return [...writers.keys()].flatMap((id) => unsavedGame(id) ?? []);
}
