// Reads a backup as we lay it out, an item to a line, so that its size has no limit.
import { ok, type Result } from "../../base/core/result";
import {
  BACKUP_END,
  MAX_BACKUP_ITEMS,
  MAX_UNLINED_BYTES,
  openBackup,
  openBackupItem,
  tooManyItems,
  type Backup,
  type BackupItem,
} from "../../base/files/backup";
import { problem, type Problem } from "../../base/files/problem";
import { MEGABYTE, readJson, readText } from "../../base/files/read";
import { bytesOf } from "../../shared/storage/upload";

const NEWLINE = 0x0a;
const OPENS_ITEM = 0x7b;
const CLOSES_LIST = 0x5d;

/** Where each line after the first starts. Null if one is neither an item nor the end, or can't be read. */
async function lineStarts(file: Blob): Promise<number[] | null> {
  const starts: number[] = [];
  const step = 4 * MEGABYTE;
  for (let offset = 0; offset < file.size; offset += step) {
    // One byte more, to see what follows a newline at the very end.
    const bytes = await bytesOf(file.slice(offset, offset + step + 1));
    if (!bytes.ok) return null;
    const piece = bytes.value.subarray(0, -1);
    for (let at = piece.indexOf(NEWLINE); at >= 0; at = piece.indexOf(NEWLINE, at + 1)) {
      const first = bytes.value[at + 1];
      if (first !== OPENS_ITEM && first !== CLOSES_LIST) return null;
      starts.push(offset + at + 1);
      if (first === CLOSES_LIST || starts.length > MAX_BACKUP_ITEMS) return starts;
    }
  }
  return starts;
}

async function textOf(line: Blob): Promise<Result<string, Problem>> {
  const bytes = await bytesOf(line, MAX_UNLINED_BYTES);
  const read = bytes.ok ? readText(bytes.value, MAX_UNLINED_BYTES) : bytes;
  if (!read.ok) return read;
  return read.value.isUnicode
    ? ok(read.value.text.trim())
    : problem("damaged", "This item is damaged: it is not UTF-8.");
}

async function itemOn(line: Blob): Promise<Result<BackupItem, Problem>> {
  const text = await textOf(line);
  const data = text.ok ? readJson(text.value.replace(/,$/, ""), Infinity) : text;
  return data.ok ? openBackupItem(data.value) : data;
}

/** Null if the file is laid out in any other way, or cut short. It then has to be read whole. */
export async function openLines(file: Blob): Promise<Result<Backup, Problem> | null> {
  const starts = await lineStarts(file);
  if (!starts?.length) return null;
  const opening = await textOf(file.slice(0, starts[0]));
  if (!opening.ok || !opening.value.endsWith('"items":[')) return null;
  const head = readJson(opening.value + BACKUP_END);
  if (!head.ok) return null;
  const empty = openBackup(head.value);
  if (!empty.ok) return empty;
  const closing = await textOf(file.slice(starts.at(-1)));
  if (!closing.ok || closing.value !== BACKUP_END)
    return starts.length > MAX_BACKUP_ITEMS ? tooManyItems() : null;
  const items = starts.slice(1).map((end, index) => () => itemOn(file.slice(starts[index], end)));
  return ok({ ...empty.value, items });
}
