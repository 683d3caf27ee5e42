import type { Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { seededRandom } from "../../src/base/core/dice";
import type { Result } from "../../src/base/core/result";
import { writeRecord } from "../../src/base/files/record";
import type { Point } from "../../src/base/geometry/point";
import { openMatch, play, startMatch, stateOf } from "../../src/base/match/match";
import type { GameRecord } from "../../src/base/match/record";
import { QUICK_SETUP, quickCommand } from "../../src/might/content/setup";
import type { Command } from "../../src/might/rules/command";
import { might, type Might } from "../../src/might/rules/game";
import type { Setup, State } from "../../src/might/rules/state";
import { expect } from "./fixtures";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const turnSentence = (page: Page) => page.getByTestId("turn");
export const notice = (page: Page) => page.getByTestId("notice");
/** The lines on screen. The live log, which has every sentence, is unseen. */
export const battleLog = (page: Page) => page.getByRole("group", { name: "Battle log" });
/** What the live log last told a screen reader on a topic. */
export const announced = (page: Page, topic: string) =>
  page.getByRole("log").locator(`[data-topic=${topic}]`);

function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

/** Two against two for two rounds: a whole game in a few dozen gestures. */
export const SKIRMISH: Setup = {
  ...QUICK_SETUP,
  options: { ...QUICK_SETUP.options, rounds: 2 },
  warbands: {
    A: {
      name: "Wardens",
      fighters: [
        { name: "Hound", class: "beast", might: 8 },
        { name: "Archer", class: "soldier", might: 6 },
      ],
    },
    B: {
      name: "Raiders",
      fighters: [
        { name: "Wolf", class: "beast", might: 7 },
        { name: "Hawk", class: "drone", might: 5 },
      ],
    },
  },
};

/** A game as a saved file. Unless it is `bare` it is set up, and then these commands are played. */
export function savedFile(
  id: string,
  commands: readonly Command[],
  { setup = QUICK_SETUP, bare = false } = {},
) {
  const random = seededRandom(1);
  let match = valueOf(startMatch(might, setup, { id, seed: 1 }));
  while (!bare && stateOf(match).round === 0)
    match = valueOf(play(might, match, quickCommand(stateOf(match), random)));
  for (const command of commands) match = valueOf(play(might, match, command));
  return { name: `${id}.json`, mimeType: "application/json", buffer: Buffer.from(writeRecord(match.record)) };
}

/** From the home screen. */
export async function openFile(page: Page, file: ReturnType<typeof savedFile>) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a saved file").click();
  await (await chooser).setFiles(file);
}

/** Makes "fresh" ids and seeds repeat from run to run, so that a test always plays the same game. */
export function fixChance(page: Page, seed: number) {
  return page.addInitScript((start) => {
    crypto.getRandomValues = (array) => {
      const drawn = Number(sessionStorage.drawn ?? 0) + 1;
      sessionStorage.drawn = drawn;
      const values = array as unknown as Uint32Array;
      values.forEach((_, index) => (values[index] = start * 1000 + drawn + index));
      return array;
    };
  }, seed);
}

/** Runs in the page. */
export async function readStoredRecord(): Promise<string> {
  // Whoever reads the record acts on it next, so the table skips ahead to it.
  dispatchEvent(new WheelEvent("wheel"));
  while (Object.keys(localStorage).join().includes("journal"))
    await new Promise((wake) => setTimeout(wake, 5));
  const id = location.hash.split("/").at(-1)!;
  const result = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("might-and-fate"));
  const reading = database.transaction(["heads", "entries"]);
  const [head, entries] = await Promise.all([
    result(reading.objectStore("heads").get(id)),
    result(reading.objectStore("entries").getAll(IDBKeyRange.bound([id, 0], [id, Infinity]))),
  ]);
  database.close();
  return JSON.stringify({ ...head, entries });
}

/** The open game as it stands in storage, once every write has been confirmed. */
export async function storedRecord<Record = GameRecord<Might>>(page: Page): Promise<Record> {
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
  return JSON.parse(await page.evaluate(readStoredRecord));
}

export async function storedState(page: Page): Promise<State> {
  return stateOf(openMatch(await storedRecord(page)));
}

export async function pixelOf(page: Page, { x, y }: Point, size = 24): Promise<[number, number]> {
  // Where the view follows the action, a player waits for it to come to rest.
  const board = page.locator("[data-testid=board]:not(:has([data-moving]))");
  const box = (await board.getByTestId("board-surface").boundingBox())!;
  return [box.x + (box.width * x) / size, box.y + (box.height * y) / size];
}

export async function clickBoard(page: Page, at: Point) {
  await page.mouse.click(...(await pixelOf(page, at)));
}

export async function dragBoard(page: Page, from: Point, to: Point) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 2 });
  await page.mouse.up();
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page, within = "html") {
  // Loading axe costs as much as running it, so a page loads it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate<AxeResults["violations"]>(
    `axe.run(${JSON.stringify(within)}, { resultTypes: ["violations"] }).then((results) => results.violations)`,
  );
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

export function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}
