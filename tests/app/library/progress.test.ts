import { range } from "es-toolkit";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import type { KeptMistake } from "../../../src/base/files/progress";
import { wipeStorage } from "../../shared/storage/storage";

const SAMPLE = readFileSync(new URL("../../saves/backup-progress-1.json", import.meta.url), "utf8");
const PREFIX = "might-and-fate/progress/";

/** Loads the store afresh, as a new tab or a reload does. Storage is shared. */
async function newTab() {
  vi.resetModules();
  const progress = await import("../../../src/shared/storage/progress");
  const { packBackup } = await import("../../../src/app/library/backup");
  const { importFile } = await import("../../../src/app/library/import");
  return {
    ...progress,
    packBackup,
    now: progress.useProgress.getState,
    backup: async () => (await packBackup()).files[0]!.text(),
    async restore(text: string) {
      const report = await importFile(new File([text], "backup.json"));
      if (!report.ok) throw new Error(report.refusal.message);
      return report.value.outcomes.map((each) =>
        each.arrival === "refused" ? `${each.name}: ${each.problem.message}` : each.arrival,
      );
    },
  };
}

function mistake(madeAt: number): KeptMistake {
  return { id: `m${madeAt}`, game: "might", madeAt, puzzle: { madeAt } };
}

test("the version 1 sample is read, and is what is written", async () => {
  const tab = await newTab();
  expect(await tab.restore(SAMPLE)).toEqual(["added"]);
  expect(await tab.restore(SAMPLE)).toEqual(["present"]);
  expect((await newTab()).now()).toMatchObject({
    stars: new Map([["shrines", 2]]),
    solved: new Set(["9f2c41d07be3a655-41"]),
    mistakes: [{ id: "9f2c41d07be3a655-41", game: "might", puzzle: { checkedBy: "its game" } }],
    damaged: [],
    failure: null,
  });
  expect(await tab.backup()).toBe(SAMPLE);
});

test("two tabs keep each other's progress, and the best stars stand", async () => {
  const [one, other] = [await newTab(), await newTab()];
  one.keepStars("shrines", 3);
  one.markSolved("p1");
  other.keepStars("shrines", 1);
  other.keepStars("fate", 1);
  other.keepStars("cover", 0);
  other.markSolved("p2");
  one.keepStars("fate", 2);
  const { stars, solved } = (await newTab()).now();
  expect(Object.fromEntries(stars)).toEqual({ shrines: 3, fate: 2 });
  expect([...solved]).toEqual(["p1", "p2"]);
});

test.each([
  [1, 2],
  [3, 3],
])("%i stars here and 2 in a backup make %i", async (here, merged) => {
  const tab = await newTab();
  tab.keepStars("shrines", here);
  tab.markSolved("p1");
  await tab.restore(SAMPLE);
  expect(tab.now().stars.get("shrines")).toBe(merged);
  expect(tab.now().solved.size).toBe(2);
});

test("past the limit a solved mistake goes first, and then the oldest", async () => {
  const tab = await newTab();
  for (const at of range(tab.MAX_MISTAKES)) tab.keepMistake(mistake(at));
  tab.markSolved("m7");
  for (const at of [100, 100, 101]) expect(tab.keepMistake(mistake(at))).toBe(true);
  const { mistakes, solved } = (await newTab()).now();
  const older = range(29, 0, -1).filter((at) => at !== 7);
  expect(mistakes.map(({ madeAt }) => madeAt)).toEqual([101, 100, ...older]);
  expect(solved.size).toBe(0);
  expect(tab.keepMistake({ ...mistake(102), puzzle: "x".repeat(40_000) })).toBe(false);
});

test("a backup's mistakes fill the room that is left, and push none out", async () => {
  const elsewhere = await newTab();
  for (const at of [100, 101, 102]) elsewhere.keepMistake(mistake(at));
  const backup = await elsewhere.backup();
  wipeStorage();
  const tab = await newTab();
  for (const at of range(29)) tab.keepMistake(mistake(at));
  expect(await tab.restore(backup)).toEqual([
    "Your own mistakes: Only 30 are kept, so there is no room for 2 of this backup’s.",
    "added",
  ]);
  expect(tab.now().mistakes.map(({ madeAt }) => madeAt)).toEqual([102, ...range(28, -1, -1)]);
});

test.each([
  ['"stars":2', '"stars":4', "stars is over the limit of 3"],
  ['"version":1,"kind":"stars"', '"version":2,"kind":"stars"', "format version 2"],
])("a backup with %s as %s says so, and the rest is restored", async (sound, damaged, cause) => {
  const tab = await newTab();
  const [refusal, ...rest] = await tab.restore(SAMPLE.replace(sound, damaged));
  expect(refusal).toMatch(new RegExp(`^Stars and puzzles, entry 3: .*${cause}`));
  expect(rest).toEqual(["added"]);
  expect(tab.now()).toMatchObject({ stars: new Map(), mistakes: { length: 1 }, solved: { size: 1 } });
});

test("a damaged stored entry is reported, backed up and never written over", async () => {
  localStorage.setItem(`${PREFIX}stars/shrines/2`, '{"stars":');
  const tab = await newTab();
  tab.keepStars("shrines", 2);
  expect(tab.now()).toMatchObject({
    stars: new Map([["shrines", 2]]),
    damaged: [{ key: "stars/shrines/2", problem: { code: "damaged" } }],
  });
  expect(await tab.backup()).toContain(JSON.stringify('{"stars":'));
});

test("what storage refuses is warned of, backed up, and stored with the next entry", async () => {
  const tab = await newTab();
  const full = vi.spyOn(Object.getPrototypeOf(localStorage) as Storage, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect(await tab.restore(SAMPLE)).toEqual(["unsaved"]);
  expect(tab.now()).toMatchObject({ stars: { size: 1 }, failure: { of: "writing", cause: "full" } });
  expect(await tab.backup()).toContain('"id":"shrines","stars":2');
  full.mockRestore();
  tab.markSolved("p1");
  expect(tab.now().failure).toBeNull();
  expect(Object.keys(localStorage)).toHaveLength(4);
});

test("a failed read is not taken for no progress", async () => {
  (await newTab()).markSolved("p1");
  vi.spyOn(Object.getPrototypeOf(localStorage) as Storage, "getItem").mockImplementation(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  const tab = await newTab();
  expect(tab.now().failure).toEqual({ of: "reading", cause: "forbidden" });
  expect((await tab.packBackup()).whole).toBe(false);
});
