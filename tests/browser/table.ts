import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import type { Point } from "../../src/geometry/point";
import { openMatch, stateOf } from "../../src/match/match";
import type { GameRecord } from "../../src/match/record";
import type { Might } from "../../src/rules/might/game";
import type { State } from "../../src/rules/might/state";
import { expect } from "./fixtures";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const turnSentence = (page: Page) => page.getByTestId("turn");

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

/** The open game as it stands in storage, once every write has been confirmed. */
export async function storedRecord<Record = GameRecord<Might>>(page: Page): Promise<Record> {
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
  const json = await page.evaluate(async () => {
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
  });
  return JSON.parse(json);
}

export async function storedState(page: Page): Promise<State> {
  return stateOf(openMatch(await storedRecord(page)));
}

export async function pixelOf(page: Page, { x, y }: Point, size = 24): Promise<[number, number]> {
  const box = (await page.getByTestId("board-surface").boundingBox())!;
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

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

export function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}
