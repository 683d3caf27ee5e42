import { expect, test, vi } from "vitest";
import { writeRecord } from "../../../src/base/files/record";
import type { Match } from "../../../src/base/match/match";
import type { Might } from "../../../src/might/rules/game";
import { after, deployed, playedOn } from "../../might/files/played";
import { fillStorage } from "../../shared/storage/storage";
import { lister } from "./list-games";

/** Loads the store afresh, as a new tab or a reload does. Storage is shared. */
async function newTab() {
  vi.resetModules();
  const games = {
    ...(await import("../../../src/shared/library/games")),
    ...(await import("../../../src/app/library/games")),
    listGames: await lister(),
  };
  const { unsavedGames } = await import("../../../src/shared/storage/game-writer");
  const { useStorageStatus } = await import("../../../src/shared/storage/status");
  const { database } = await import("../../../src/shared/storage/database");
  const status = useStorageStatus.getState;
  async function save(...matches: Match<Might>[]) {
    for (const { record } of matches) games.saveGame(record);
    await vi.waitUntil(() => unsavedGames().length === 0, { interval: 1, timeout: 60_000 });
  }
  async function open(id: string) {
    const match = await games.openGame(id);
    if (!match.ok) throw new Error(match.refusal.message);
    return match.value;
  }
  const failed = () => vi.waitUntil(() => status().failures.size > 0, { interval: 1, timeout: 60_000 });
  return { ...games, database, status, save, open, failed };
}

const reloaded = async (id: string) => (await newTab()).open(id);
const renamed = (match: Match<Might>, id: string) => ({ ...match, record: { ...match.record, id } });
const fileOf = ({ record }: Match<Might>) => new File([writeRecord(record)], "game.json");

const start = deployed();
const rolled = after(start, { kind: "roll-off" });
const later = playedOn(rolled, 1, 20);
const conceded = after(start, { kind: "concede", side: "A" });

test("each entry is written once, and the game comes back whole", async () => {
  const tab = await newTab();
  await tab.save(start);
  const writes = [vi.spyOn(IDBObjectStore.prototype, "add"), vi.spyOn(IDBObjectStore.prototype, "put")];
  await tab.save(rolled, later);
  const written = writes.flatMap((spy) => spy.mock.calls).filter(([, key]) => key !== undefined);
  expect(written.map(([entry]) => entry)).toEqual(later.record.entries.slice(start.record.entries.length));
  expect(Object.keys(localStorage)).toEqual([]);
  expect(await reloaded("game")).toEqual(later);
});

test("a write that the page did not live to finish is finished by the next page", async () => {
  const tab = await newTab();
  await tab.save(start);
  const stall = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new Error("The page has gone");
  });
  tab.saveGame(later.record);
  await tab.failed();
  stall.mockRestore();
  expect(await reloaded("game")).toEqual(later);
  await vi.waitUntil(() => Object.keys(localStorage).length === 0);
  expect(await reloaded("game")).toEqual(later);
});

test("with all storage forbidden, a game opens and is listed from memory", async () => {
  vi.stubGlobal("indexedDB", undefined);
  vi.stubGlobal("localStorage", undefined);
  const tab = await newTab();
  tab.saveGame(later.record);
  await tab.failed();
  expect(tab.status().failures.get("game")).toBe("forbidden");
  expect(await tab.open("game")).toEqual(later);
  expect(await tab.listGames()).toMatchObject([{ id: "game", summary: { stage: "unfinished" } }]);
  expect(await tab.openGame("other")).toMatchObject({ refusal: { code: "unreadable" } });
});

test("full storage is reported, and catches up once there is room", async () => {
  const tab = await newTab();
  await tab.save(start);
  const full = fillStorage();
  tab.saveGame(rolled.record);
  await tab.failed();
  expect(tab.status().failures.get("game")).toBe("full");
  full.mockRestore();
  await tab.save(later);
  expect(tab.status().failures.size).toBe(0);
  expect(await reloaded("game")).toEqual(later);
});

test("a game whose storage is cleared during play is stored again whole", async () => {
  const tab = await newTab();
  await tab.save(start);
  const database = await tab.database();
  for (const store of database.objectStoreNames) await database.clear(store);
  await tab.save(later);
  expect(await reloaded("game")).toEqual(later);
});

test("the tab that plays second carries on as a copy, however far it gets before it is told", async () => {
  const first = await newTab();
  await first.save(start);
  const second = await newTab();
  const behind = after(await second.open("game"), { kind: "roll-off" });
  const further = playedOn(behind, 2, 5);
  const furthest = playedOn(further, 3, 5);
  await first.save(conceded);
  await second.save(behind, further);
  await second.save(furthest);
  const copy = second.status().copied!.to;
  expect(first.status().copied).toBeNull();
  expect(await reloaded("game")).toEqual(conceded);
  expect(await reloaded(copy)).toEqual(renamed(furthest, copy));
  expect(await second.open("game")).toEqual(conceded);
});

test("games are listed newest first, and a damaged one hides no other", async () => {
  const tab = await newTab();
  const now = vi.spyOn(Date, "now");
  for (const [index, id] of ["c", "a", "gap", "b"].entries()) {
    now.mockReturnValue(index);
    await tab.save(renamed(later, id));
  }
  const database = await tab.database();
  await database.put("heads", { format: "might-and-fate/game", version: 2 }, "a");
  await database.delete("entries", ["gap", 3]);
  expect(await tab.listGames()).toMatchObject([
    { id: "b", savedAt: 3, summary: { stage: "unfinished" } },
    { id: "gap", summary: { stage: "refused", message: expect.stringContaining("entry 4") } },
    { id: "a", summary: { stage: "refused", message: expect.stringContaining("format version 2") } },
    { id: "c", summary: { stage: "unfinished" } },
  ]);
  expect(await tab.open("c")).toEqual(renamed(later, "c"));
});

test("an import keeps its id unless a different game has it", async () => {
  const tab = await newTab();
  expect(await tab.importGame(fileOf(later))).toEqual({ ok: true, value: "game" });
  expect(await tab.importGame(fileOf(later))).toEqual({ ok: true, value: "game" });
  for (const other of [conceded, start]) {
    const imported = await tab.importGame(fileOf(other));
    const id = imported.ok ? imported.value : "refused";
    expect(await reloaded(id)).toEqual(renamed(other, id));
  }
  expect(await reloaded("game")).toEqual(later);
  expect(await tab.listGames()).toHaveLength(3);
});

test("a refused import changes nothing", async () => {
  const tab = await newTab();
  const cut = new File([writeRecord(later.record).slice(0, -1)], "game.json");
  expect(await tab.importGame(cut)).toMatchObject({ refusal: { code: "damaged" } });
  expect(await tab.listGames()).toEqual([]);
});
