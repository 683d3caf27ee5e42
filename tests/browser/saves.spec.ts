import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, expectAccessible } from "./table";

const rollOff = (page: Page) => button(page, /^Roll off/);
const undo = (page: Page) => button(page, /^(Undo|Take back)/);
const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const notice = (page: Page, hasText: string) => page.getByRole("alert").filter({ hasText });
const logOf = (page: Page) =>
  page
    .getByRole("log")
    .locator("> p")
    .allInnerTexts()
    .then((lines) => lines.join("\n"));

async function quickGame(page: Page) {
  await page.goto("./");
  await button(page, "Quick game").click();
  await expect(rollOff(page)).toBeVisible();
}

async function roll(page: Page) {
  await rollOff(page).click();
  // The log tells of it only once the dice have landed.
  await expect(page.getByRole("log")).toContainText("Roll-off:");
}

async function downloaded(page: Page) {
  const download = page.waitForEvent("download");
  await button(page, "Download the game").click();
  return (await download).path();
}

const recordIn = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** Resolves once IndexedDB has confirmed every write. */
const stored = (page: Page) =>
  page.waitForFunction(() => !Object.keys(localStorage).join().includes("journal"));

function forbid(page: Page, ...stores: string[]) {
  return page.addInitScript((names) => {
    for (const name of names) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  }, stores);
}

test("a reload straight after a click loses nothing, and the dice fall the same", async ({ page }) => {
  await quickGame(page);
  await roll(page);
  const rolled = await logOf(page);
  await page.reload();
  await expect.poll(() => logOf(page)).toBe(rolled);

  // The click and the reload share one task, so no write can be confirmed between them.
  const loaded = page.waitForEvent("load");
  await undo(page).evaluate((element: HTMLElement) => {
    element.click();
    location.reload();
  });
  await loaded;
  await roll(page);
  expect(await logOf(page)).toContain(rolled.trim().split("\n").at(-1));
});

test("with storage forbidden, play goes on under a warning, and the download imports elsewhere", async ({
  page,
  context,
}) => {
  await forbid(page, "indexedDB", "localStorage");
  await quickGame(page);
  await roll(page);
  const warning = notice(page, "not being saved");
  const [strip, board] = [await warning.boundingBox(), await page.locator("canvas").first().boundingBox()];
  expect(board!.y).toBeGreaterThanOrEqual(strip!.y + strip!.height);
  expect(board!.y + board!.height).toBeLessThanOrEqual(page.viewportSize()!.height);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

  const other = await context.newPage();
  await other.goto("./");
  await other.locator("input[type=file]").setInputFiles(await downloaded(page));
  await expect.poll(() => logOf(other)).toBe(await logOf(page));
});

test("the second tab to play carries on as a copy, and both games are kept", async ({ page, context }) => {
  await quickGame(page);
  await stored(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(rollOff(second)).toBeVisible();
  await button(page, "Menu").click();
  await button(page, /^Concede/)
    .first()
    .click();
  await stored(page);

  await roll(second);
  await expect(notice(second, "another tab")).toBeVisible();
  await expect(second).not.toHaveURL(page.url());
  const rolled = await logOf(second);
  expect(rolled).not.toMatch(/concede/i);
  await second.reload();
  await expect.poll(() => logOf(second)).toBe(rolled);
  await expect(rollOff(second)).toBeHidden();
  await second.goto(page.url());
  await expect(second.getByRole("log")).toContainText(/concede/i);
});

test("a throw in a handler or a promise offers the record and ways back in", async ({ page, problems }) => {
  problems.expect("Fault in a handler");
  problems.expect("Fault in a promise");
  await quickGame(page);
  await roll(page);
  const rolled = await logOf(page);

  await page.evaluate(() => {
    // The table's own handler asks this of every key.
    Object.defineProperty(KeyboardEvent.prototype, "ctrlKey", {
      get() {
        throw new Error("Fault in a handler");
      },
    });
  });
  await page.keyboard.press("q");
  await expect(page.getByText("Fault in a handler")).toBeVisible();
  await expectAccessible(page);
  expect(JSON.stringify(recordIn(await downloaded(page)).entries.slice(-2))).toContain("rolled-off");
  const loaded = page.waitForEvent("load");
  await button(page, "Reopen the game").click();
  await loaded;
  await expect.poll(() => logOf(page)).toBe(rolled);

  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error("Fault in a promise");
    };
  });
  await button(page, "Menu").click();
  await button(page, "Save as a file").click();
  await expect(page.getByText("Fault in a promise")).toBeVisible();
  await button(page, "Go back one step").click();
  await expect(rollOff(page)).toBeVisible();
});

test("a throw in rendering does not lose a game that is only in memory", async ({ page, problems }) => {
  problems.expect("Fault in drawing");
  await forbid(page, "indexedDB", "localStorage");
  await quickGame(page);
  // The log's next line needs a span, and the crash screen has none.
  const mend = await page.evaluateHandle(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => {
      if (tag === "span") throw new Error("Fault in drawing");
      return create(tag);
    };
    return () => void (document.createElement = create);
  });
  await rollOff(page).click();
  await expect(heading(page, "Something went wrong")).toBeVisible();
  await mend.evaluate((restore) => restore());
  await button(page, "Reopen the game").click();
  await expect(undo(page)).toBeVisible();
  await expect(rollOff(page)).toBeHidden();
});

test("an unknown address, and a missing, damaged or later game, each say so", async ({ page }) => {
  await page.goto("./#/nowhere");
  await expect(heading(page, "There is no such page")).toBeVisible();
  await page.goto("./#/game/nothing");
  await expect(heading(page, "This game is not here")).toBeVisible();

  await quickGame(page);
  await stored(page);
  for (const [change, title] of [
    [{ dice: null }, "This game is damaged"],
    [{ version: 99 }, "This game is from a later version"],
  ] as const) {
    await page.evaluate(async (fields) => {
      const opening = indexedDB.open("might-and-fate");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("heads", "readwrite");
      const head = writing.objectStore("heads").openCursor();
      head.onsuccess = () => head.result!.update({ ...head.result!.value, ...fields });
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, change);
    await page.reload();
    await expect(heading(page, title)).toBeVisible();
    expect(recordIn(await downloaded(page))).toMatchObject(change);
  }
});
