import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { backupParts } from "../../../src/base/files/backup";
import { INVADERS } from "../../../src/might/content/warbands";
import { WARBAND_FORMAT } from "../../../src/might/files/items";
import { asWrittenToday } from "../../saves/today";
import { fillStorage, wipeStorage } from "../../shared/storage/storage";

const download = vi.hoisted(() => vi.fn());
vi.mock("../../../src/shared/storage/download", () => ({ download }));
afterEach(() => {
  download.mockClear();
  vi.unstubAllGlobals();
});

async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../../../src/shared/library/items")),
    ...(await import("../../../src/shared/library/export-warning")),
    ...(await import("../../../src/app/library/backup")),
    ...(await import("../../../src/app/library/import")),
    ...(await import("../../../src/shared/storage/database")),
    ...(await import("../../../src/shared/storage/persistence")),
    ...(await import("../../../src/shared/storage/preferences")),
    ...(await import("../../../src/shared/storage/shelves")),
    ...(await import("../../../src/shared/storage/status")),
  };
  await tab.settled();
  return {
    ...tab,
    names: () => tab.shelfOf(WARBAND_FORMAT).map(({ value }) => value.name),
    /** What became of each thing, or else why the file was refused. */
    async take(...parts: BlobPart[]) {
      const taken = await tab.importFile(new File(parts, "file.json"));
      return taken.ok ? taken.value.outcomes.map(({ arrival }) => arrival) : taken.refusal.message;
    },
    warning: () => vi.waitUntil(() => tab.useGapWarning.getState().warning, { interval: 1, timeout: 60_000 }),
  };
}

const sample = (name: string) => readFileSync(new URL(`../../saves/${name}-1.json`, import.meta.url), "utf8");
const four = (arrival: string) => Array(4).fill(arrival);
const LINES = sample("backup-lines");

function failReads(store: string) {
  const { transaction } = IDBDatabase.prototype;
  return vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(function (
    this: IDBDatabase,
    ...args
  ) {
    if ([args[0]].flat().includes(store)) throw new DOMException("Connection lost", "UnknownError");
    return transaction.apply(this, args);
  });
}

test("items cleared behind the page's back are still backed up, and a restore stores them again", async () => {
  const tab = await newTab();
  await tab.take(sample("backup"));
  await (await tab.database()).clear("items");
  expect(await tab.packBackup()).toMatchObject({ count: 4, whole: true });
  expect(await tab.take(sample("backup"))).toEqual(["added", "added", "added", "present"]);
  expect((await newTab()).names()).toEqual(["Marsh Wardens"]);
});

test("a restore into full storage says so each time, and stores everything once there is room", async () => {
  const tab = await newTab();
  const full = fillStorage();
  expect(await tab.take(sample("backup"))).toEqual(four("unsaved"));
  expect(await tab.take(sample("backup"))).toEqual(four("unsaved"));
  expect(await tab.packBackup()).toMatchObject({ count: 4, whole: true });
  full.mockRestore();
  expect(await tab.take(sample("backup"))).toEqual(four("added"));
  expect(await (await tab.database()).getAll("names")).toEqual(["The final"]);
  expect(await (await newTab()).take(sample("backup"))).toEqual(four("present"));
});

test.each([
  ["items", 4],
  ["games", 3],
  ["entries", 3],
  ["names", 4],
])("a backup that can't read the %s is downloaded only when asked for, as partial", async (store, count) => {
  const tab = await newTab();
  await tab.take(sample("backup"));
  failReads(store);
  for (const goOn of [false, true]) {
    const asked = tab.downloadBackup();
    const warning = await tab.warning();
    expect([warning.count, download.mock.calls]).toEqual([count, []]);
    warning.answer(goOn);
    await asked;
  }
  expect(download.mock.calls).toMatchObject([[expect.stringContaining("partial"), {}, "application/json"]]);
  expect(tab.usePersistence.getState().backedUpAt).toBeNull();
});

test("items that can't be read are reported until they can be", async () => {
  await (await newTab()).take(sample("backup"));
  const failing = failReads("items");
  const tab = await newTab();
  expect([...tab.useStorageStatus.getState().unread]).toEqual([["items", "lost"]]);
  failing.mockRestore();
  tab.saveItem(WARBAND_FORMAT, INVADERS);
  await tab.settled();
  expect([tab.useStorageStatus.getState().unread.size, tab.names()]).toEqual([
    0,
    ["Invaders", "Marsh Wardens"],
  ]);
});

test.each([
  ["as written", LINES],
  ["with CRLF and a byte order mark", `\uFEFF${LINES.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${LINES}`, "utf16le")],
  ["indented", JSON.stringify(JSON.parse(LINES), null, 2)],
  ["with an item over two lines", LINES.replace('"file":', '\n"file":')],
  ["in a code fence", `\`\`\`json\n${LINES}\`\`\``],
])("a backup %s brings back its items, preferences and lessons", async (_, contents) => {
  expect(await (await newTab()).take(contents)).toEqual(four("added"));
  const { files } = await (await newTab()).packBackup();
  const [ours, theirs] = [JSON.parse(await files[0]!.text()), asWrittenToday(LINES)];
  expect({ ...ours, items: new Set(ours.items) }).toEqual({ ...theirs, items: new Set(theirs.items) });
});

test("a restore adds to the finished lessons, and changes no choice made here", async () => {
  const tab = await newTab();
  tab.setPreferences({ muted: false, lessons: ["fate"] });
  await tab.take(LINES);
  const reloaded = await newTab();
  expect(reloaded.usePreferences.getState()).toMatchObject({
    muted: false,
    speed: "fast",
    lessons: ["fate", "moving"],
  });
  expect(await reloaded.take(LINES)).toEqual(four("present"));
});

test("a broken line costs only its item, and a cut or later backup is refused", async () => {
  const tab = await newTab();
  expect(await tab.take(LINES.slice(0, -200))).toContain("stops before its end");
  expect(await tab.take(LINES.replace('"version":1', '"version":2'))).toContain("version 2");
  expect(await tab.take(LINES.replace('"file":', '"file"'))).toEqual(["refused", "added", "added", "added"]);
});

test("a backup over 100 MB is restored without ever being read whole", async () => {
  const { file } = JSON.parse(LINES).items[0];
  const padding = new Blob([" ".repeat(2 ** 20)]);
  const lines = Array.from({ length: 104 }, (_, index) => {
    const item = { id: `item-${index}`, savedAt: 1, file: { ...file, name: `Number ${index}` } };
    return new Blob([JSON.stringify(item), padding]);
  });
  const tab = await newTab();
  const reads = vi.spyOn(Blob.prototype, "arrayBuffer");
  expect(await tab.take(...backupParts(lines))).toEqual(Array(104).fill("added"));
  expect(Math.max(...reads.mock.contexts.map((blob) => (blob as Blob).size))).toBeLessThan(5 * 2 ** 20);
});

test("more items than a backup may hold are written as several, each within the limit", async () => {
  const tab = await newTab();
  const row = { kind: "", savedAt: 0, writer: "", serial: 0, file: 0 };
  tab.useRows.setState({
    rows: new Map(Array.from({ length: 20_001 }, (_, index) => [`item-${index}`, row])),
  });
  const { files } = await tab.packBackup();
  const { openLines } = await import("../../../src/app/library/backup-lines");
  const flat = await Promise.all(files.map(async (file) => new Blob([await file.arrayBuffer()])));
  expect(await Promise.all(flat.map(openLines))).toMatchObject([
    { value: { items: { length: 20_000 } } },
    { value: { items: { length: 1 } } },
  ]);
  expect(await tab.take(backupParts(Array(20_001).fill("{}")).join(""))).toContain("limit of 20,000");
});

test("persistence is asked for once, never in full screen, and its answer is kept", async () => {
  const tab = await newTab();
  const persist = vi.fn().mockResolvedValue(false);
  vi.stubGlobal("navigator", { storage: { persist } });
  vi.stubGlobal("document", { fullscreenElement: {} });
  await tab.askToPersist();
  expect(persist).not.toHaveBeenCalled();
  vi.stubGlobal("document", { fullscreenElement: null });
  await Promise.all([tab.askToPersist(), tab.askToPersist()]);
  expect([persist.mock.calls.length, tab.usePersistence.getState().persistent]).toEqual([1, false]);
});

test("the date of the last backup outlasts the page, and goes with cleared data", async () => {
  async function onRecord() {
    const tab = await newTab();
    await tab.checkPersistence();
    return tab.usePersistence.getState().backedUpAt;
  }
  const tab = await newTab();
  vi.spyOn(Date, "now").mockReturnValue(5);
  await tab.downloadBackup();
  expect(await onRecord()).toBe(5);
  localStorage.setItem("might-and-fate/last-backup", sample("last-backup"));
  expect(await onRecord()).toBe(1_790_000_000_000);
  wipeStorage();
  expect(await onRecord()).toBeNull();
});
