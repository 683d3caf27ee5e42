// The first sample is what the first version left in a browser that closed in the middle of two writes.
// The second is that browser once its games had been summarised. Never regenerate them.
import { FORCE_FORMAT } from "../../src/grid/files/setup";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { allowed } from "../might/rules/position";
import { lister } from "../app/library/list-games";
import "../shared/storage/storage";

interface Sample {
  readonly indexedDB: { readonly version: number; readonly stores: Record<string, [IDBValidKey, unknown][]> };
  readonly localStorage: Record<string, unknown>;
}

const json = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

beforeEach(() => void vi.resetModules());

async function fillBrowser({ indexedDB: { version, stores }, localStorage: keys }: Sample) {
  const database = await openDB("might-and-fate", version, {
    upgrade(made) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = made.createObjectStore(name, name === "games" ? { keyPath: "id" } : {});
        if (name === "games") store.createIndex("savedAt", "savedAt");
        if (name === "summaries") store.createIndex("stage", "stage");
        for (const [key, value] of rows) void store.add(value, store.keyPath ? undefined : key);
      }
    },
  });
  database.close();
  for (const [key, value] of Object.entries(keys)) localStorage.setItem(key, JSON.stringify(value));
}

test("what the first version left in a browser opens, with its unconfirmed writes finished", async () => {
  await fillBrowser(json("browser-1.json"));
  // Only now, because the journal is read as the page loads.
  const { openGame } = await import("../../src/app/library/games");
  const { shelfOf } = await import("../../src/shared/library/items");
  const { lastSolo } = await import("../../src/shared/session/solo-game");
  const { knownName } = await import("../../src/shared/storage/names");
  const { settled } = await import("../../src/shared/storage/shelves");

  const { id, setup, entries } = json("dice-1.json");
  expect(allowed(await openGame(id)).record.entries).toEqual(entries);
  expect(knownName(id)).toBe("Club final");
  await settled();
  expect(shelfOf(FORCE_FORMAT)).toMatchObject([{ value: { name: "Ford Watch", figures: { length: 2 } } }]);
  expect(lastSolo()).toMatchObject({ game: "might", setup, seats: { A: null, B: "master" }, dice: "real" });
});

test("the upgrade lists every game, and leaves a damaged or later one as it is", async () => {
  const sample = json("browser-1.json");
  const { games, heads, entries } = sample.indexedDB.stores;
  for (const [id, change] of [
    ["later", { version: 99 }],
    ["damaged", { opening: null }],
  ] as const) {
    games.push([id, { id, savedAt: id.length }]);
    heads.push([id, { ...heads[0][1], id, ...change }]);
    entries.push([[id, 0], entries[0][1]]);
  }
  await fillBrowser({ ...sample, localStorage: {} });
  expect(await (await lister())()).toMatchObject([
    { id: "dice-1", name: "Club final", summary: { stage: "unfinished" } },
    { id: "damaged", summary: { stage: "refused", message: expect.stringContaining("damaged") } },
    { id: "later", summary: { stage: "refused", message: expect.stringContaining("version 99") } },
  ]);
  const database = await openDB("might-and-fate");
  expect(database.version).toBe(3);
  for (const [store, rows] of Object.entries<[IDBValidKey, unknown][]>(sample.indexedDB.stores)) {
    expect(await database.count(store)).toBe(rows.length);
    for (const [key, value] of rows) expect(await database.get(store, key)).toEqual(value);
  }
});

test("version 3 of the database is listed from its summaries, and opens", async () => {
  const sample = json("browser-2.json");
  await fillBrowser(sample);
  const [[id, summary]] = sample.indexedDB.stores.summaries;
  const writing = vi.spyOn(IDBObjectStore.prototype, "put");
  expect(await (await lister())()).toMatchObject([{ id, name: "Club final", summary }]);
  expect(writing).not.toHaveBeenCalled();
  const { openGame } = await import("../../src/app/library/games");
  expect(allowed(await openGame(id)).record.entries).toEqual(json("dice-1.json").entries);
});
