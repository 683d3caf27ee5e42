// The sample is what the first version left in a browser that closed in the middle of two writes.
// Never regenerate it.
import { FORCE_FORMAT } from "../../src/grid/files/setup";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { allowed } from "../might/rules/position";
import "../shared/storage/storage";

interface Sample {
  readonly indexedDB: { readonly version: number; readonly stores: Record<string, [IDBValidKey, unknown][]> };
  readonly localStorage: Record<string, unknown>;
}

const json = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

async function fillBrowser({ indexedDB: { version, stores }, localStorage: keys }: Sample) {
  const database = await openDB("might-and-fate", version, {
    upgrade(made) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = made.createObjectStore(name, name === "games" ? { keyPath: "id" } : {});
        if (name === "games") store.createIndex("savedAt", "savedAt");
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
