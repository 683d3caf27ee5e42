import { lookupKey } from "../../base/core/lookup-key";
import { ok, type Result } from "../../base/core/result";
import { nameIn, type Backup, type BackupItem } from "../../base/files/backup";
import { formatOf, isFields, withHeader } from "../../base/files/format";
import { openItem, type AnyItem, type ItemFormat } from "../../base/files/items";
import { problem, quoted, type Problem } from "../../base/files/problem";
import { RECORD_FORMAT } from "../../base/files/record";
import { distinctName, tagOf, untagged } from "../../base/words/distinct-name";
import { shelfOf } from "../../shared/library/items";
import { titleOf } from "../../shared/library/summary";
import { saveRecord, unsavedGame } from "../../shared/storage/game-writer";
import { freshId } from "../../shared/storage/identity";
import { retryName } from "../../shared/storage/names";
import { mergePreferences } from "../../shared/storage/preferences";
import { change, isUnsaved, reread, useRows, type Draft } from "../../shared/storage/shelves";
import { useStorageStatus } from "../../shared/storage/status";
import { loadFormats } from "../games";
import { addRecord, openAnyRecord } from "./games";
import type { Outcome } from "./outcome";
import { restoreProgress } from "./restore-progress";

async function restoreGame({ file, savedAt }: BackupItem): Promise<Result<Outcome, Problem>> {
  const match = await openAnyRecord(file);
  if (!match.ok) return match;
  const { id, arrival } = await addRecord(match.value.record, savedAt);
  // It may be here only in memory, from a restore that found no room.
  const waiting = arrival === "present" && unsavedGame(id);
  if (waiting) await saveRecord(waiting.record, waiting.savedAt, waiting.summary);
  const isStored = (await retryName(id)) && !unsavedGame(id);
  const name = nameIn(file) ?? titleOf(match.value);
  return ok({ arrival: !isStored ? "unsaved" : waiting ? "added" : arrival, noun: "game", name });
}

/** The same for an item and for its restored copy, whatever number that was given. */
function copyKey(format: ItemFormat<AnyItem>, item: AnyItem): string {
  const name = tagOf(item.name) === "restored" ? untagged(item.name) : item.name;
  return lookupKey(withHeader(format, { ...item, name: untagged(name) }));
}

/** Adds what storage lacks, and changes nothing that it has. `onItem` is told how many have been dealt with. */
export async function merge(items: Backup["items"], onItem?: (done: number) => void): Promise<Outcome[]> {
  const formats = await loadFormats();
  await reread();
  useStorageStatus.setState({ cleared: false });
  const { rows } = useRows.getState();
  // Without knowing what is stored, any id may be another item's.
  const isBlind = useStorageStatus.getState().unread.has("items");
  // As they open, not as they are stored, since an older item lacks the newer options.
  const present = new Map(
    formats.flatMap((format) =>
      shelfOf(format, rows).map(({ id, value }) => [lookupKey(withHeader(format, value)), id] as const),
    ),
  );
  const copies = new Map(
    formats.flatMap((format) =>
      shelfOf(format, rows)
        .filter(({ value }) => tagOf(value.name) === "restored")
        .map(({ id, value }) => [copyKey(format, value), id] as const),
    ),
  );
  const drafts = new Map<string, Draft>();
  const shelved = new Map<Outcome, string>();

  function copyName(format: ItemFormat<AnyItem>, name: string): string {
    const stored = shelfOf(format, rows).map(({ value }) => value.name);
    const arriving = [...drafts.values()].flatMap(({ kind, file }) =>
      kind === format.kind ? (nameIn(file) ?? []) : [],
    );
    return distinctName(name, [...stored, ...arriving], "restored");
  }

  function shelve(
    format: ItemFormat<AnyItem>,
    { id, savedAt, file: data }: BackupItem,
  ): Result<Outcome, Problem> {
    const item = openItem(format, data);
    if (!item.ok) return item;
    const { kind, noun } = format;
    const file = withHeader(format, item.value);
    const isTaken = rows.has(id) || drafts.has(id);
    const twin =
      present.get(lookupKey(file)) ?? (isTaken ? copies.get(copyKey(format, item.value)) : undefined);
    const name = isTaken && twin === undefined ? copyName(format, file.name) : file.name;
    const draft = { kind, savedAt, id: isTaken || isBlind ? freshId() : id, file: { ...file, name } };
    if (twin === undefined) drafts.set(draft.id, draft);
    const outcome: Outcome =
      twin === undefined
        ? { arrival: isTaken ? "copied" : "added", noun, name }
        : { arrival: isUnsaved(twin) ? "added" : "present", noun, name };
    shelved.set(outcome, twin ?? draft.id);
    return ok(outcome);
  }

  async function restoreOne(item: BackupItem): Promise<Result<Outcome, Problem>> {
    const format = formatOf(item.file);
    const shelf = formats.find(({ name }) => name === format);
    if (shelf) return shelve(shelf, item);
    if (format === RECORD_FORMAT.name) return restoreGame(item);
    return format === null
      ? problem("damaged", "This item is damaged: it names no format.")
      : problem("later-version", `This copy of Might & Fate does not know the format ${quoted(format)}.`);
  }

  const outcomes: Outcome[] = [];
  for (const [index, read] of items.entries()) {
    const item = await read();
    const restored = item.ok ? await restoreOne(item.value) : item;
    const name = (item.ok ? nameIn(item.value.file) : null) ?? `Item ${index + 1}`;
    outcomes.push(restored.ok ? restored.value : { arrival: "refused", name, problem: restored.refusal });
    onItem?.(index + 1);
  }
  await change([...drafts.values()]);
  return outcomes.map((outcome) => {
    const id = shelved.get(outcome);
    return id !== undefined && isUnsaved(id) ? { ...outcome, arrival: "unsaved" } : outcome;
  });
}

function restorePreferences(preferences: unknown): Outcome {
  const name = "Preferences and finished lessons";
  return isFields(preferences)
    ? { arrival: mergePreferences(preferences), name }
    : { arrival: "refused", name, problem: { code: "damaged", message: "They are damaged." } };
}

export async function restore(
  { items, preferences, progress }: Backup,
  onItem?: (done: number) => void,
): Promise<Outcome[]> {
  // First, as games that find no room fill localStorage with their journal.
  const settings = preferences === undefined ? [] : [restorePreferences(preferences)];
  const achieved = progress === undefined ? [] : restoreProgress(progress);
  return [...(await merge(items, onItem)), ...settings, ...achieved];
}
