import { lookupKey } from "../../base/core/equal";
import { ok, type Result } from "../../base/core/result";
import { nameIn, openBackup, writeBackup, type BackupItem } from "../../base/files/backup";
import { formatOf, withHeader } from "../../base/files/format";
import { openItem, type AnyItem, type ItemFormat } from "../../base/files/items";
import { problem, quoted, type Problem } from "../../base/files/problem";
import { RECORD_FORMAT } from "../../base/files/record";
import { warnOfSecrets } from "../../shared/library/export-warning";
import { savedFile, titleOf, type Arrival } from "../../shared/library/games";
import { shelfOf } from "../../shared/library/items";
import type { ShelfDescription } from "../../shared/parts/part";
import { download } from "../../shared/storage/download";
import { freshId } from "../../shared/storage/identity";
import { change, settled, useRows, type Draft } from "../../shared/storage/shelves";
import { SHELVES } from "../games";
import { addRecord, holdsSecrets, openAnyRecord, savedGames } from "./games";

/** What became of one thing in a file. */
export type Outcome =
  | { readonly arrival: Arrival; readonly noun: string; readonly name: string }
  | { readonly arrival: "refused"; readonly name: string; readonly problem: Problem };

/** The shelf for the format that a file claims. */
export function shelfFor(data: unknown): ShelfDescription | undefined {
  return SHELVES.find(({ format }) => format.name === formatOf(data));
}

/** Everything, including what is damaged and what storage has refused. */
export async function backupItems(): Promise<BackupItem[]> {
  await settled();
  const items: BackupItem[] = [...useRows.getState().rows].map(([id, { savedAt, file }]) => ({
    id,
    savedAt,
    file,
  }));
  for (const { id, savedAt } of await savedGames()) items.push({ id, savedAt, file: await savedFile(id) });
  return items;
}

/** Gives the size in bytes of what was downloaded: 0 if the player thought better of it. */
export async function downloadBackup(): Promise<number> {
  const items = await backupItems();
  const secrets = await Promise.all(items.map(({ file }) => holdsSecrets(file)));
  if (secrets.includes(true) && !(await warnOfSecrets("backup"))) return 0;
  const contents = new Blob([writeBackup(items)]);
  download(
    `might-and-fate-backup-${new Date().toISOString().slice(0, 10)}.json`,
    contents,
    "application/json",
  );
  return contents.size;
}

async function restoreGame({ file, savedAt }: BackupItem): Promise<Result<Outcome, Problem>> {
  const match = await openAnyRecord(file);
  if (!match.ok) return match;
  const { arrival } = await addRecord(match.value.record, savedAt);
  return ok({ arrival, noun: "game", name: nameIn(file) ?? titleOf(match.value) });
}

/** Adds what the library lacks, and changes nothing that it has. */
export async function merge(items: readonly Result<BackupItem, Problem>[]): Promise<Outcome[]> {
  await settled();
  const { rows } = useRows.getState();
  // As they open, not as they are stored, since an older item lacks the newer options.
  const present = new Set(
    SHELVES.flatMap(({ format }) =>
      shelfOf(format, rows).map(({ value }) => lookupKey(withHeader(format, value))),
    ),
  );
  const drafts = new Map<string, Draft>();

  function shelve(
    format: ItemFormat<AnyItem>,
    { id, savedAt, file: data }: BackupItem,
  ): Result<Outcome, Problem> {
    const item = openItem(format, data);
    if (!item.ok) return item;
    const { kind, noun } = format;
    const file = withHeader(format, item.value);
    const copy = { ...file, name: `${file.name} (restored)` };
    const isTaken = rows.has(id) || drafts.has(id);
    const isPresent = present.has(lookupKey(file)) || (isTaken && present.has(lookupKey(copy)));
    if (isPresent) return ok({ arrival: "present", noun, name: file.name });
    const draft = { kind, savedAt, id: isTaken ? freshId() : id, file: isTaken ? copy : file };
    drafts.set(draft.id, draft);
    return ok({ arrival: isTaken ? "copied" : "added", noun, name: draft.file.name });
  }

  async function restoreOne(item: BackupItem): Promise<Result<Outcome, Problem>> {
    const [shelf, format] = [shelfFor(item.file), formatOf(item.file)];
    if (shelf) return shelve(shelf.format, item);
    if (format === RECORD_FORMAT.name) return restoreGame(item);
    return format === null
      ? problem("damaged", "This item is damaged: it names no format.")
      : problem("later-version", `This copy of Might & Fate does not know the format ${quoted(format)}.`);
  }

  const outcomes: Outcome[] = [];
  for (const [index, item] of items.entries()) {
    const restored = item.ok ? await restoreOne(item.value) : item;
    const name = (item.ok ? nameIn(item.value.file) : null) ?? `Item ${index + 1}`;
    outcomes.push(restored.ok ? restored.value : { arrival: "refused", name, problem: restored.refusal });
  }
  await change([...drafts.values()]);
  return outcomes;
}

export async function restore(backup: unknown): Promise<Result<Outcome[], Problem>> {
  const items = openBackup(backup);
  return items.ok ? ok(await merge(items.value)) : items;
}
