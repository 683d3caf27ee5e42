import * as z from "zod/mini";
import { ok, type Refused, type Result } from "../core/result";
import { isFields, migrate, withHeader, type Fields, type Format } from "./format";
import { problem, type Problem } from "./problem";
import { MEGABYTE } from "./read";
import { address, flawIn } from "./schema";

export const BACKUP_FORMAT: Format = { name: "might-and-fate/backup", noun: "backup", migrations: [] };

/** For a backup that has to be read as one string, which V8 ends at 512 MB. Ours are read line by line. */
export const MAX_UNLINED_BYTES = 500 * MEGABYTE;
export const MAX_BACKUP_ITEMS = 20_000;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const moment = z.number().check(z.gte(0), z.lte(END_OF_TIME));

const packed = z.object({
  id: address,
  savedAt: moment,
  file: z.unknown(),
});

/** `file` is what the game or item would be as a file of its own, and has yet to be checked. */
export type BackupItem = z.output<typeof packed>;

export interface Backup {
  readonly preferences: unknown;
  readonly progress: unknown;
  /** Each stands or falls alone, and is read only when it is asked for. */
  readonly items: readonly (() => Promise<Result<BackupItem, Problem>>)[];
}

export const BACKUP_END = "]}";

/** One JSON document with an item on each line, so that neither writing nor reading needs it all at once. */
export function backupParts<Line>(
  lines: readonly Line[],
  preferences?: Fields,
  progress?: readonly unknown[],
): (Line | string)[] {
  const empty = JSON.stringify(withHeader(BACKUP_FORMAT, { preferences, progress, items: [] }));
  return [
    empty.slice(0, -BACKUP_END.length),
    ...lines.flatMap((line, index) => [index === 0 ? "\n" : ",\n", line]),
    `\n${BACKUP_END}\n`,
  ];
}

export function tooManyItems(): Refused<Problem> {
  const limit = MAX_BACKUP_ITEMS.toLocaleString("en-GB");
  return problem("too-large", `This backup holds more than the limit of ${limit} items.`);
}

export function openBackupItem(item: unknown): Result<BackupItem, Problem> {
  const flaw = flawIn(packed, item);
  return flaw ? problem("damaged", `This item is damaged: ${flaw}.`) : ok(item as BackupItem);
}

export function openBackup(data: unknown): Result<Backup, Problem> {
  const body = migrate(BACKUP_FORMAT, data);
  if (!body.ok) return body;
  const { items, preferences, progress } = body.value;
  if (!Array.isArray(items))
    return problem("damaged", "This backup is damaged: its list of items is missing.");
  if (items.length > MAX_BACKUP_ITEMS) return tooManyItems();
  return ok({
    preferences,
    progress,
    items: items.map((item: unknown) => () => Promise.resolve(openBackupItem(item))),
  });
}

/** What to call a file that may be damaged. */
export function nameIn(file: unknown): string | null {
  return isFields(file) && typeof file.name === "string" && file.name.trim() !== "" ? file.name : null;
}
