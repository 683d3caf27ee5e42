import { ok, type Result } from "../../base/core/result";
import { BACKUP_FORMAT, MAX_UNLINED_BYTES, openBackup, type Backup } from "../../base/files/backup";
import { formatOf } from "../../base/files/format";
import { problem, quoted, type Problem } from "../../base/files/problem";
import { MAX_BYTES, MEGABYTE, readJson } from "../../base/files/read";
import { isTooLong, RECORD_FORMAT, tooLong } from "../../base/files/record";
import { freshId } from "../../shared/storage/identity";
import { bytesOf } from "../../shared/storage/upload";
import { loadFormats, SHELVES } from "../games";
import { openLines } from "./backup-lines";
import type { Outcome } from "./outcome";
import { merge, restore } from "./restore";

export interface Report {
  /** The library's tab that holds it, when the file was one item. */
  readonly tab?: string;
  readonly outcomes: readonly Outcome[];
}

export interface FileReport {
  readonly file: string;
  readonly report: Result<Report, Problem>;
}

const OPENING_BYTES = 1024;

/** A backup names its format at the start, so any other large file is refused without being read. */
async function namesBackup(file: File): Promise<boolean> {
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => "");
  return opening.replace(/[\0\\]/g, "").includes(BACKUP_FORMAT.name);
}

type OnProgress = (done: number, total: number) => void;

async function restored(
  backup: Result<Backup, Problem>,
  onProgress?: OnProgress,
): Promise<Result<Report, Problem>> {
  if (!backup.ok) return backup;
  return ok({
    outcomes: await restore(backup.value, (done) => onProgress?.(done, backup.value.items.length)),
  });
}

/** Takes in any of our files, whatever it is called. One that is not ours is `wrong-kind`. */
export async function importFile(file: File, onProgress?: OnProgress): Promise<Result<Report, Problem>> {
  const isBackup = await namesBackup(file);
  const lined = isBackup && (await openLines(file));
  if (lined) return restored(lined, onProgress);
  const limit = isBackup ? MAX_UNLINED_BYTES : MAX_BYTES;
  if (isBackup && file.size > limit) {
    return problem(
      "too-large",
      `This backup is cut short or does not have one item on each line. Such a file can be read only up to ${limit / MEGABYTE} MB.`,
    );
  }
  const bytes = await bytesOf(file, limit);
  const data = bytes.ok ? readJson(bytes.value, limit) : bytes;
  if (!data.ok) return data;
  const format = formatOf(data.value);
  const kind = (await loadFormats()).find(({ name }) => name === format)?.kind;
  const tab = SHELVES.find((shelf) => shelf.kind === kind)?.tab;
  if (format === null)
    return problem("wrong-kind", "This is not a file from Might & Fate: it names no format.");
  if (format === BACKUP_FORMAT.name) return restored(openBackup(data.value), onProgress);
  if (!tab && format !== RECORD_FORMAT.name)
    return problem("later-version", `This copy of Might & Fate does not know the format ${quoted(format)}.`);
  if (isTooLong(data.value)) return tooLong();
  const item = { id: freshId(), savedAt: Date.now(), file: data.value };
  const outcomes = await merge([() => Promise.resolve(ok(item))]);
  const [outcome] = outcomes;
  if (outcome?.arrival === "refused") return { ok: false, refusal: outcome.problem };
  return ok(tab ? { tab, outcomes } : { outcomes });
}
