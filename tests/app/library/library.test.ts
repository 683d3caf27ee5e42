import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { loadFormats } from "../../../src/app/games";
import { writeItem } from "../../../src/base/files/items";
import { EXPERIMENT_FORMAT } from "../../../src/lab/files/experiment";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { WARBAND_FORMAT } from "../../../src/might/files/items";
import { CREATURE_FORMAT } from "../../../src/pools/files/schema";
import { deployed, playedOn } from "../../might/files/played";
import { fillStorage, wipeStorage } from "../../shared/storage/storage";
import { lister } from "./list-games";
import { asWrittenToday } from "../../saves/today";

const FORMATS = await loadFormats();

/** Loads the store afresh, as a new tab or a reload does. Storage is shared. */
async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../../../src/shared/library/games")),
    ...(await import("../../../src/app/library/games")),
    listGames: await lister(),
    ...(await import("../../../src/shared/library/items")),
    ...(await import("../../../src/app/library/backup")),
    ...(await import("../../../src/app/library/game-list")),
    ...(await import("../../../src/app/library/import")),
    ...(await import("../../../src/shared/storage/database")),
    ...(await import("../../../src/shared/storage/shelves")),
    ...(await import("../../../src/shared/storage/status")),
  };
  await tab.settled();
  return {
    ...tab,
    names: () => tab.shelfOf(WARBAND_FORMAT).map(({ value }) => value.name),
    backup: async () => (await tab.packBackup()).files[0]!.text(),
    status: tab.useStorageStatus.getState,
    take: (text: string) => tab.importFile(new File([text], "file.json")),
  };
}

const called = (name: string) => ({ ...INVADERS, name });
const sample = (name: string) => readFileSync(new URL(`../../saves/${name}-1.json`, import.meta.url), "utf8");
const arrivals = (...each: string[]) => ({ value: { outcomes: each.map((arrival) => ({ arrival })) } });

test("a save shows at once, and the last of a burst is what is stored", async () => {
  const tab = await newTab();
  const id = tab.saveItem(WARBAND_FORMAT, called("O"));
  for (const name of ["Or", "Orc", "Orcs"]) tab.saveItem(WARBAND_FORMAT, called(name), id);
  tab.saveItem(WARBAND_FORMAT, DRAGON_TEMPLE);
  expect(tab.names()).toEqual(["Dragon Temple", "Orcs"]);
  await tab.settled();
  expect(Object.keys(localStorage)).toEqual([]);
  expect((await newTab()).shelfOf(WARBAND_FORMAT)).toEqual(tab.shelfOf(WARBAND_FORMAT));
});

test("with storage full an item is kept, warned of and backed up, and a later page stores it", async () => {
  const tab = await newTab();
  const full = fillStorage();
  tab.saveItem(WARBAND_FORMAT, INVADERS);
  await tab.settled();
  expect(tab.status().shelfFailure).toBe("full");
  expect(await tab.backup()).toContain("Overlord");
  const stillFull = await newTab();
  await stillFull.settled();
  expect([stillFull.names(), stillFull.status().shelfFailure]).toEqual([["Invaders"], "full"]);
  full.mockRestore();
  expect((await newTab()).names()).toEqual(["Invaders"]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test.each([
  ["changes", ["First (from another tab)", "Second"]],
  ["deletes", ["First (from another tab)"]],
])("a tab that %s an item keeps the version that it had not seen", async (verb, names) => {
  const first = await newTab();
  const id = first.saveItem(WARBAND_FORMAT, INVADERS);
  await first.settled();
  const second = await newTab();
  first.saveItem(WARBAND_FORMAT, called("First"), id);
  await first.settled();
  if (verb === "changes") second.saveItem(WARBAND_FORMAT, called("Second"), id);
  else second.deleteItem(WARBAND_FORMAT, id);
  await second.settled();
  expect(second.status().setAside).toBe("First (from another tab)");
  expect((await newTab()).names()).toEqual(names);
});

test("deletions are undone latest first", async () => {
  const tab = await newTab();
  for (const name of ["One", "Two"])
    tab.deleteItem(WARBAND_FORMAT, tab.saveItem(WARBAND_FORMAT, called(name)));
  await tab.settled();
  expect((await newTab()).names()).toEqual([]);
  tab.undoDeletion();
  await tab.settled();
  expect((await newTab()).names()).toEqual(["Two"]);
});

test("a deleted game comes back with its name, date and every move", async () => {
  const tab = await newTab();
  await tab.addRecord(playedOn(deployed(), 1, 10).record, 5);
  await tab.renameGame((await tab.listGames())[0]!, "The final");
  const before = await tab.listGames();
  await tab.deleteGame(before[0]!, "The final");
  expect(await tab.listGames()).toEqual([]);
  tab.undoDeletion();
  await vi.waitUntil(() => tab.useGameChanges.getState() === 3, { interval: 1, timeout: 60_000 });
  expect(await (await newTab()).listGames()).toEqual(before);
  expect(before).toMatchObject([{ name: "The final", savedAt: 5 }]);
});

test("damaged items hide no other, and go into a backup as they are", async () => {
  const tab = await newTab();
  tab.saveItem(WARBAND_FORMAT, INVADERS, "sound");
  await tab.settled();
  const database = await tab.database();
  const row = (await database.get("items", "sound")) as { file: object };
  await database.put("items", { ...row, file: { ...row.file, version: 9 } }, "later");
  await database.put("items", "scribble", "junk");
  const reloaded = await newTab();
  expect(reloaded.names()).toEqual(["Invaders"]);
  expect(reloaded.damagedItems(FORMATS).map(({ problem }) => problem.code)).toEqual([
    "damaged",
    "later-version",
  ]);
  const backup = await reloaded.backup();
  expect(backup).toContain("scribble");
  wipeStorage();
  expect(await (await newTab()).take(backup)).toMatchObject(arrivals("refused", "refused", "added"));
});

test("a restore brings back everything, overwrites nothing, and adds nothing twice", async () => {
  const tab = await newTab();
  const backup = sample("backup");
  expect(await tab.take(backup)).toMatchObject(arrivals("added", "added", "added", "added"));
  expect(new Set(JSON.parse(await tab.backup()).items)).toEqual(new Set(asWrittenToday(backup).items));

  tab.saveItem(WARBAND_FORMAT, called("Changed"), "warband");
  const { id } = (await tab.listGames())[0]!;
  const game = await tab.openGame(id);
  if (game.ok) tab.saveGame(playedOn(game.value, 1, 3).record);
  expect(await tab.take(backup)).toMatchObject(arrivals("copied", "present", "present", "copied"));
  expect(await tab.take(backup)).toMatchObject(arrivals("present", "present", "present", "present"));
  const reloaded = await newTab();
  expect(reloaded.names()).toEqual(["Changed", "Marsh Wardens (restored)"]);
  expect((await reloaded.listGames()).map((listed) => listed.id)).toEqual([id, `${id}-2`]);
});

test("differing restores of one item are named apart, and each is added once", async () => {
  const tab = await newTab();
  const backups = [];
  for (const might of [4, 5, 6]) {
    const fighters = [{ name: "Scout", class: "soldier" as const, might }];
    tab.saveItem(WARBAND_FORMAT, { ...called("Wardens"), fighters }, "warband");
    backups.push(await tab.backup());
  }
  for (const arrival of ["copied", "present"] as const)
    for (const backup of backups.slice(0, 2)) expect(await tab.take(backup)).toMatchObject(arrivals(arrival));
  expect(tab.names().sort()).toEqual(["Wardens", "Wardens (restored 2)", "Wardens (restored)"]);
});

test.each([
  ["a later version", sample("warband").replace('"version": 1', '"version": 2'), "version 2"],
  ["a later backup", sample("backup").replace('"version":1', '"version":2'), "version 2"],
  ["a cut backup", sample("backup").slice(0, 500), "stops before its end"],
  ["a blank class", sample("warband").replace("monster", ""), "fighters.0.class"],
  ["a negative radius", sample("battlefield").replace('"radius": 2', '"radius": -2'), "piece 1"],
  [
    "no rounds",
    sample("house-rules").replace('"rounds": 3', '"rounds": 0'),
    "options.rounds is out of bounds",
  ],
  [
    "201 fighters",
    writeItem(WARBAND_FORMAT, { name: "", fighters: Array(201).fill(INVADERS.fighters[0]) }),
    "limit of 200",
  ],
  ["over 10 MB", sample("warband").padEnd(11 * 2 ** 20), "limit of 10 MB"],
])("%s is refused with the cause, and changes nothing", async (_, text, cause) => {
  const tab = await newTab();
  expect(await tab.take(text)).toMatchObject({ refusal: { message: expect.stringContaining(cause) } });
  expect(JSON.parse(await tab.backup()).items).toEqual([]);
});

test("a warband with an unknown class is kept, for the rules of a game to judge", async () => {
  const tab = await newTab();
  expect(await tab.take(sample("warband").replace("monster", "bard"))).toMatchObject(arrivals("added"));
  expect(tab.shelfOf(WARBAND_FORMAT)[0]?.value.fighters[0]?.class).toBe("bard");
});

test("a backup that is all on one line may be over 10 MB, but not over 500", async () => {
  const tab = await newTab();
  expect(await tab.take(sample("backup").padEnd(11 * 2 ** 20))).toMatchObject({ ok: true });
  const huge = Object.defineProperty(new File([sample("backup")], "huge.json"), "size", {
    value: 501 * 2 ** 20,
  });
  expect(await tab.importFile(huge)).toMatchObject({
    refusal: { message: expect.stringContaining("500 MB") },
  });
});

test("a file with any one value replaced is refused, or stored so that it opens", async () => {
  const tab = await newTab();
  const texts = ["warband", "battlefield", "house-rules", "backup"].map(sample);
  const seen = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...texts),
      fc.nat(),
      fc.jsonValue({ maxDepth: 2 }),
      async (text, place, value) => {
        let left = place % Math.min(120, text.split(":").length);
        const taken = await tab.take(
          JSON.stringify(JSON.parse(text), (_, old) => (left-- === 0 ? value : old)),
        );
        seen.add(taken.ok);
        if (!taken.ok) expect(taken.refusal.message).toMatch(/^Th.*\.$/s);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
  expect(seen.size).toBe(2);
  expect((await newTab()).damagedItems(FORMATS)).toEqual([]);
});

test("creatures and experiments come back from a backup", async () => {
  const tab = await newTab();
  for (const kind of ["creature", "experiment"]) await tab.take(sample(kind));
  const backup = await tab.backup();
  for (const id of tab.useRows.getState().rows.keys()) tab.discard(id);
  expect(await tab.take(backup)).toMatchObject(arrivals("added", "added"));
  const reloaded = await newTab();
  for (const format of [CREATURE_FORMAT, EXPERIMENT_FORMAT])
    expect(reloaded.shelfOf(format).map(({ value }) => JSON.parse(writeItem(format, value)))).toEqual([
      asWrittenToday(sample(format.kind)),
    ]);
});
