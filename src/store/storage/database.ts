import { openDB, type DBSchema, type IDBPDatabase } from "idb";

/** Values are `unknown` until they have been checked, as a file's would be. */
interface Stores extends DBSchema {
  /** When each game was last played, so that the latest are found without reading the rest. */
  games: { key: string; value: { id: string; savedAt: number }; indexes: { savedAt: number } };
  heads: { key: string; value: unknown };
  entries: { key: [id: string, index: number]; value: unknown };
  /** What players have called their games, by id. A name is no part of the record, which only grows. */
  names: { key: string; value: unknown };
  /** Warbands, battlefields and the rest, by id. */
  items: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;

/** The first makes version 1, and so on. A new store is a new step at the end. */
const UPGRADES: readonly ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("games", { keyPath: "id" }).createIndex("savedAt", "savedAt");
    database.createObjectStore("heads");
    database.createObjectStore("entries");
  },
  (database) => {
    database.createObjectStore("names");
    database.createObjectStore("items");
  },
];

let connection: Promise<Database> | null = null;

function disconnect(): void {
  connection = null;
}

async function connect(): Promise<Database> {
  const opened: Database = await openDB<Stores>("might-and-fate", UPGRADES.length, {
    upgrade(upgrading, from) {
      for (const upgrade of UPGRADES.slice(from)) upgrade(upgrading);
    },
    // A later version in another tab can't upgrade the database until this one lets go.
    blocking() {
      opened.close();
      disconnect();
    },
    terminated: disconnect,
  });
  return opened;
}

/** Rejects when storage is forbidden, and tries afresh the next time. */
export function database(): Promise<Database> {
  connection ??= connect().catch((error: unknown) => {
    disconnect();
    throw error;
  });
  return connection;
}

let asked = false;

/** Otherwise a browser that is short of space may clear our storage. Some prompt, so ask only once. */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  try {
    await navigator.storage.persist();
  } catch {
    // Not every browser offers it, and games are stored all the same.
  }
}

/** Commits all the requests or none. Each is heard, since a stray rejection would be taken for a crash. */
export async function allDone(
  writing: { readonly done: Promise<void>; commit(): void; abort(): void },
  requests: () => Iterable<Promise<unknown>>,
): Promise<void> {
  const failures: unknown[] = [];
  const note = (error: unknown): void => void failures.push(error);
  const heard = [writing.done.catch(note)];
  try {
    for (const request of requests()) heard.push(request.then(() => undefined, note));
    writing.commit();
  } catch (error) {
    note(error);
    writing.abort();
  }
  await Promise.all(heard);
  if (failures.length > 0) throw failures[0];
}
