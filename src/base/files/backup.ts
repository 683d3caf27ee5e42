import * as z from "zod/mini";
import { ok, type Result } from "../core/result";
import { isFields, migrate, withHeader, type Format } from "./format";
import { problem, type Problem } from "./problem";
import { MEGABYTE } from "./read";
import { address, flawIn } from "./schema";

export const BACKUP_FORMAT: Format = { name: "might-and-fate/backup", noun: "backup", migrations: [] };

export const MAX_BACKUP_BYTES = 100 * MEGABYTE;
const MAX_BACKUP_ITEMS = 20_000;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const packed = z.object({
  id: address,
  savedAt: z.number().check(z.gte(0), z.lte(END_OF_TIME)),
  file: z.unknown(),
});

/** `file` is what the game or item would be as a file of its own, and has yet to be checked. */
export type BackupItem = z.output<typeof packed>;

export function writeBackup(items: readonly BackupItem[]): string {
  return JSON.stringify(withHeader(BACKUP_FORMAT, { items }));
}

/** Each item stands or falls alone. */
export function openBackup(data: unknown): Result<Result<BackupItem, Problem>[], Problem> {
  const body = migrate(BACKUP_FORMAT, data);
  if (!body.ok) return body;
  const { items } = body.value;
  if (!Array.isArray(items))
    return problem("damaged", "This backup is damaged: its list of items is missing.");
  if (items.length > MAX_BACKUP_ITEMS) {
    const limit = MAX_BACKUP_ITEMS.toLocaleString("en-GB");
    return problem("too-large", `This backup holds more than the limit of ${limit} items.`);
  }
  return ok(
    items.map((item: unknown) => {
      const flaw = flawIn(packed, item);
      return flaw ? problem("damaged", `This item is damaged: ${flaw}.`) : ok(item as BackupItem);
    }),
  );
}

/** What to call a file that may be damaged. */
export function nameIn(file: unknown): string | null {
  return isFields(file) && typeof file.name === "string" && file.name.trim() !== "" ? file.name : null;
}
