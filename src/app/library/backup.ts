import { chunk } from "es-toolkit";
import { backupParts, MAX_BACKUP_ITEMS, type BackupItem } from "../../base/files/backup";
import { warnOfGaps, warnOfSecrets } from "../../shared/library/export-warning";
import { savedFile } from "../../shared/library/games";
import { download } from "../../shared/storage/download";
import { unsavedGames } from "../../shared/storage/game-writer";
import { noteBackup } from "../../shared/storage/persistence";
import { chosenPreferences } from "../../shared/storage/preferences";
import { progressFiles } from "../../shared/storage/progress";
import { storedGames } from "../../shared/storage/records";
import { recovered } from "../../shared/storage/recovery";
import { everyRow } from "../../shared/storage/shelves";
import { tryReading, useStorageStatus } from "../../shared/storage/status";
import { holdsSecrets, openAnyRecord } from "./games";

/** Everything, including what is damaged and what storage has refused. Null stands for a read that failed. */
async function* everything(): AsyncGenerator<BackupItem | null> {
  const { rows, whole } = await everyRow();
  if (!whole) yield null;
  for (const [id, { savedAt, file }] of rows) yield { id, savedAt, file };

  await recovered(openAnyRecord);
  const stored = await tryReading("games", storedGames());
  if (!stored) yield null;
  const unsaved = unsavedGames().map(({ record: { id }, savedAt }) => ({ id, savedAt }));
  const dates = new Map([...(stored ?? []), ...unsaved].map(({ id, savedAt }) => [id, savedAt]));
  for (const [id, savedAt] of dates) {
    const file = await savedFile(id);
    yield file && { id, savedAt, file };
    if (useStorageStatus.getState().unread.has("names")) yield null;
  }
}

interface Packed {
  /** More than one if there are more items than a backup may hold. */
  readonly files: readonly Blob[];
  readonly count: number;
  /** False if anything could not be read. */
  readonly whole: boolean;
  readonly secret: boolean;
}

export async function packBackup(): Promise<Packed> {
  // Blobs, which a browser may keep on disk, and which no longest string limits.
  const lines: Blob[] = [];
  let [whole, secret] = [true, false];
  for await (const item of everything()) {
    if (item) lines.push(new Blob([JSON.stringify(item)]));
    whole &&= item !== null;
    secret ||= await holdsSecrets(item?.file);
  }
  const shares = lines.length > 0 ? chunk(lines, MAX_BACKUP_ITEMS) : [[]];
  const progress = progressFiles();
  const achieved = progress.files.length > 0 ? progress.files : undefined;
  const files = shares.map((share) => new Blob(backupParts(share, chosenPreferences(), achieved)));
  return { files, count: lines.length + progress.files.length, whole: whole && progress.whole, secret };
}

export async function downloadBackup(): Promise<void> {
  const { files, count, whole, secret } = await packBackup();
  if (!whole && !(await warnOfGaps(count))) return;
  if (secret && !(await warnOfSecrets("backup"))) return;
  const stem = `might-and-fate-${whole ? "" : "partial-"}backup-${new Date().toISOString().slice(0, 10)}`;
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : "";
    download(`${stem}${part}.json`, file, "application/json");
  }
  if (whole) noteBackup(Date.now());
}
