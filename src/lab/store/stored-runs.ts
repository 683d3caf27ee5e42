// Runs are too large for sessionStorage. They can all be played again, so they stay out of the library's
// database, and out of its backups.
import { openDB, type IDBPDatabase } from "idb";
import * as z from "zod/mini";
import { withHeader } from "../../base/files/format";
import { openItem } from "../../base/files/items";
import { count } from "../../base/files/schema";
import { allDone } from "../../shared/storage/database";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import { snapshotOf, tallyFrom } from "../run/snapshot";
import { batchOf, type Batch } from "./batch";
import type { Plan } from "./plan";
import { planSchema } from "./plan-schema";

export interface Run {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** What was chosen, where the batch has copies. */
  readonly plan: Plan;
  /** For Test this warband or Test in the lab, the id of the warband or the rules. */
  readonly tested: string | null;
  readonly batch: Batch;
}

const VERSION = 1;
const STORE = "runs";

const row = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  startedAt: z.number(),
  plan: planSchema,
  tested: z.nullable(z.string()),
  experiment: z.unknown(),
  tally: z.unknown(),
  next: count,
  owed: z.array(count),
});

export function rowOf({ batch, ...run }: Run): object {
  const { tally, next, owed } = batch.reached();
  const experiment = withHeader(EXPERIMENT_FORMAT, batch.experiment);
  return { version: VERSION, ...run, experiment, tally: snapshotOf(tally), next, owed };
}

/** Stopped, or finished. Null if the row is damaged, or of a later version. */
export function runFrom(stored: unknown): Run | null {
  try {
    const { id, startedAt, plan, tested, experiment, tally, next, owed } = row.parse(stored);
    const opened = openItem(EXPERIMENT_FORMAT, experiment);
    if (!opened.ok) return null;
    return {
      id,
      startedAt,
      plan,
      tested,
      batch: batchOf({ tally: tallyFrom(opened.value, tally), next, owed }),
    };
  } catch {
    return null;
  }
}

/** A connection for each job, so that none is left to go stale. */
async function withDatabase<T>(job: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB("might-and-fate-lab", 1, {
    upgrade: (made) => void made.createObjectStore(STORE, { keyPath: "id" }),
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}

export async function readRuns(): Promise<(Run | null)[]> {
  return (await withDatabase<unknown[]>((database) => database.getAll(STORE))).map(runFrom);
}

export function writeRuns(kept: readonly Run[], dropped: readonly Run[]): Promise<void> {
  const rows = kept.map(rowOf);
  return withDatabase((database) => {
    const writing = database.transaction(STORE, "readwrite");
    return allDone(writing, function* () {
      for (const { id } of dropped) yield writing.store.delete(id);
      for (const each of rows) yield writing.store.put(each);
    });
  });
}
