import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from "idb";
import { useStorageStatus } from "./status";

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
  /** What a list shows of each game, by id. A game that has none is given one when it is next listed. */
  summaries: { key: string; value: unknown; indexes: { stage: string } };
}

export type Database = IDBPDatabase<Stores>;

type Upgrading = IDBPTransaction<Stores, StoreNames<Stores>[], "versionchange">;

/** It may await only the transaction's own requests: anything else lets the transaction commit half done. */
export type Upgrade = (database: Database, transaction: Upgrading) => void | Promise<void>;

/** The first makes version 1, and so on. A new store is a new step at the end. */
export const UPGRADES: readonly Upgrade[] = [
  (database) => {
    database.createObjectStore("games", { keyPath: "id" }).createIndex("savedAt", "savedAt");
    database.createObjectStore("heads");
    database.createObjectStore("entries");
  },
  (database) => {
    database.createObjectStore("names");
    database.createObjectStore("items");
  },
  // Nothing can be read or saved during an upgrade, so the games already stored are summarised afterwards.
  (database) => {
    database.createObjectStore("summaries").createIndex("stage", "stage");
  },
];

let connection: Promise<Database> | null = null;

function disconnect(): void {
  connection = null;
}

/** Each step waits for the one before. If any fails, the database stays as it was. */
export async function connect(upgrades: readonly Upgrade[]): Promise<Database> {
  let failure: unknown;
  async function upgrade(transaction: Upgrading, from: number): Promise<void> {
    // The failure is reported by the opening, and a stray rejection would be taken for a crash.
    transaction.done.catch(() => undefined);
    try {
      for (const step of upgrades.slice(from)) await step(transaction.db, transaction);
    } catch (error) {
      failure = error;
      transaction.abort();
    }
  }
  const opened: Database = await openDB<Stores>("might-and-fate", upgrades.length, {
    // Aborting throws if a failed request has already done so.
    upgrade: (_database, from, _to, transaction) => void upgrade(transaction, from).catch(() => undefined),
    // A later version in another tab can't upgrade the database until this one lets go.
    blocking() {
      opened.close();
      disconnect();
    },
    terminated() {
      disconnect();
      useStorageStatus.setState({ cleared: true });
    },
  }).catch((error: unknown) => {
    throw failure ?? error;
  });
  return opened;
}

/** Rejects when storage is forbidden, and tries afresh the next time. */
export function database(): Promise<Database> {
  connection ??= connect(UPGRADES).catch((error: unknown) => {
    disconnect();
    throw error;
  });
  return connection;
}

/** A transaction's reads, which fail with it: after an abort they may never be answered. */
export function answered<T>(transaction: { readonly done: Promise<void> }, reads: Promise<T>): Promise<T> {
  return Promise.race([reads, transaction.done.then(() => reads)]);
}

/** Commits all the requests or none. Each is heard, since a stray rejection would be taken for a crash. */
export async function allDone(
  writing: { readonly done: Promise<void>; commit(): void; abort(): void },
  requests: () => Iterable<Promise<unknown>>,
): Promise<void> {
  const failures: unknown[] = [];
  const note = (error: unknown): void => void failures.push(error);
  const ended = writing.done.catch(note);
  try {
    for (const request of requests()) request.catch(note);
    writing.commit();
  } catch (error) {
    note(error);
    writing.abort();
  }
  // Only the transaction is sure to answer: after an abort, some requests never do.
  await ended;
  const isCause = (error: unknown): boolean =>
    !(error instanceof DOMException && error.name === "AbortError");
  if (failures.length > 0) throw failures.find(isCause) ?? failures[0];
}
