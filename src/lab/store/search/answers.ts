// An answer can be found again, so it stays out of the library's database, and out of its backups.
import { openDB, type IDBPDatabase } from "idb";
import * as z from "zod/mini";
import { count } from "../../../base/files/schema";
import { allDone } from "../../../shared/storage/database";

const STORE = "answers";
/** Of each kind, so that quick searches don't push out long ones. */
const MOST_KEPT = 30;

const row = z.object({
  /** The kind of search, its version and its key. */
  id: z.string(),
  finishedAt: z.number(),
  question: z.unknown(),
  seed: count,
  played: count,
  answer: z.unknown(),
});

export type KeptAnswer = z.infer<typeof row>;

async function withDatabase<T>(job: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB("might-and-fate-searches", 1, {
    upgrade: (made) => void made.createObjectStore(STORE, { keyPath: "id" }).createIndex("age", "finishedAt"),
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}

/** Rejects if there may be one that can't be read. */
export async function readAnswer(id: string): Promise<KeptAnswer | null> {
  const stored = await withDatabase<unknown>((database) => database.get(STORE, id));
  return stored === undefined ? null : row.parse(stored);
}

/** The oldest give way. */
export function keepAnswer(answer: KeptAnswer): Promise<void> {
  return withDatabase(async (database) => {
    const kindOf = (id: string): string | undefined => id.split("/")[0];
    const oldestFirst = z.array(z.string()).parse(await database.getAllKeysFromIndex(STORE, "age"));
    const others = oldestFirst.filter((id) => id !== answer.id && kindOf(id) === kindOf(answer.id));
    const writing = database.transaction(STORE, "readwrite");
    await allDone(writing, function* () {
      for (const id of others.slice(0, 1 - MOST_KEPT)) yield writing.store.delete(id);
      yield writing.store.put(answer);
    });
  });
}
