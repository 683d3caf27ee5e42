// One gesture does one thing. The checks are soft, so that one visit reports on each of them.
import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Point } from "../../src/base/geometry/point";
import { openMatch } from "../../src/base/match/match";
import { soldier } from "../might/rules/position";
import { nextFrames } from "./board";
import { expect as strictly, test } from "./fixtures";
import { openPosition } from "./position";
import {
  button,
  card,
  clickBoard,
  dragBoard,
  fixChance,
  openFile,
  pixelOf,
  savedFile,
  SKIRMISH,
  storedRecord,
  storedState,
} from "./table";

const expect = strictly.configure({ soft: true, timeout: 5000 });

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const CAST = {
  a1: soldier(5, [12, 16]),
  a2: soldier(5, [4, 20]),
  b1: soldier(5, [12, 8]),
  b2: soldier(5, [2, 2]),
};

const SECRET = { ...SKIRMISH, options: { ...SKIRMISH.options, missions: "competitive" as const } };

async function commands(page: Page) {
  return openMatch(await storedRecord(page)).moments.map(({ entry }) => entry.command.kind);
}

async function centreOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** The second half of a double-click, on whatever the first has brought under the pointer. */
async function secondClick(page: Page, pixel: [number, number]) {
  await page.mouse.move(...pixel);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** Sends touches or clicks that say when they happened, so that a busy machine can't draw them apart. */
async function timed(page: Page, [x, y]: [number, number]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return {
    async tap(seconds: number) {
      const timestamp = start + seconds;
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    },
    async click(clickCount: number) {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await session.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          clickCount,
          timestamp: start,
        });
    },
  };
}

async function hold(page: Page, key: string) {
  for (let times = 0; times < 4; times++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** A key of a layout that Playwright doesn't have. */
async function pressForeign(page: Page, key: string, code: string) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await session.send("Input.dispatchKeyEvent", { type, key, code });
}

async function fromMenu(page: Page, name: string | RegExp) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

test("in a builder, double-clicks, double taps and held keys act once, but on a stepper", async ({
  page,
}) => {
  await page.goto("./#/library/warbands");
  await button(page, "New warband").click();
  const rows = page.getByRole("group", { name: /^Row / });
  const remove = rows.first().getByRole("button", { name: /^Remove/ });
  for (let added = 0; added < 5; added++) await button(page, "Add fighter").click();
  let count = await rows.count();
  async function expectChange(by: number, why: string) {
    await nextFrames(page);
    const now = await rows.count();
    expect(now - count, why).toBe(by);
    count = now;
  }

  await remove.dblclick();
  await expectChange(-1, "a double-click removes one row");
  const finger = await timed(page, await centreOf(remove));
  await finger.tap(1);
  await finger.tap(1.2);
  await strictly.poll(() => rows.count()).toBeLessThan(count);
  await expectChange(-1, "a double tap removes one row");
  await page.keyboard.press("Tab");
  await remove.focus();
  await hold(page, "Enter");
  await expectChange(-1, "a held Enter removes one row, and adds none where the focus goes next");

  await rows.first().getByRole("button", { name: "Raise Count" }).dblclick();
  await expect(rows.first().getByRole("textbox", { name: "Count" })).toHaveValue("3");
});

test("the rest of a double-click paints nothing on the map that it opened", async ({ page }) => {
  await page.goto("./#/library/maps");
  const plan = page.getByRole("application", { name: "Map to paint" });
  await button(page, "New map").click();
  const pixel = await centreOf(plan);
  await page.goBack();
  // Puts the button where the map will be, as it is in some sizes of window.
  await button(page, "New map").evaluate((element, [x, y]) => {
    element.style.cssText = `position: fixed; z-index: 9; left: ${x - 20}px; top: ${y - 10}px`;
  }, pixel);
  const mouse = await timed(page, pixel);
  await mouse.click(1);
  await plan.waitFor();
  await mouse.click(2);
  await nextFrames(page);
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
});

test("on the grid, a double-click on Roll off forfeits nothing", async ({ page }) => {
  await fixChance(page, 1);
  await page.goto("./#/grid/new");
  await button(page, /^Start/).click();
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
  const stop = button(page, /^Stop early/);
  while (!(await stop.isVisible())) {
    const { length } = await commands(page);
    for (const key of ["a", "Space"]) if (!(await stop.isVisible())) await page.keyboard.press(key);
    strictly((await commands(page)).length).toBeGreaterThan(length);
  }
  const before = await commands(page);
  await secondClick(page, await centreOf(stop));
  expect(await commands(page)).toEqual(before);

  for (const key of ["n", "Enter", "Tab"]) await page.keyboard.press(key);
  await button(page, /^End activation/).focus();
  const session = await page.context().newCDPSession(page);
  const enter = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13, timestamp: Date.now() / 1000 };
  for (const type of ["keyDown", "keyUp", "keyDown", "keyUp"] as const) {
    await session.send("Input.dispatchKeyEvent", { type, ...enter });
    await nextFrames(page);
  }
  expect(await commands(page), "a quick second Enter activates nobody").toEqual([
    ...before,
    "activate",
    "end",
  ]);
});

test("at the table, keys do what they are for, on any layout", async ({ page }) => {
  await openPosition(page, CAST, {}, [4]);
  await button(page, "Menu").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await nextFrames(page);
  await expect(page.getByRole("dialog"), "Space does not open Menu again").toBeHidden();
  await page.keyboard.press("Escape");

  await secondClick(page, await pixelOf(page, { x: 4, y: 20 }));
  expect(await commands(page), "the rest of a double-click activates nobody").toEqual([]);
  await clickBoard(page, { x: 12, y: 16 });
  await page.keyboard.press("Control+Shift+Z");
  expect(await commands(page), "redo takes nothing back").toEqual(["activate"]);

  await page.mouse.move(...(await pixelOf(page, { x: 12, y: 16 })));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.move(...(await pixelOf(page, { x: 12, y: 15 })), { steps: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await commands(page), "a drag straight after a click is its own gesture").toEqual([
    "activate",
    "move",
  ]);

  await clickBoard(page, { x: 12, y: 8 });
  await pressForeign(page, "é", "Digit2");
  await expect(button(page, /^Roll 2 dice/)).toBeVisible();
  await page.keyboard.press("Escape");
  await pressForeign(page, "у", "KeyE");
  expect((await commands(page)).at(-1)).toBe("end");
  // As autofill sends it, with no key.
  await page.evaluate(() => document.body.dispatchEvent(new Event("keydown", { bubbles: true })));
});

test("a real die is keyed only by a click or a key that was meant for it", async ({ page }) => {
  await openPosition(page, CAST);
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Real dice" }).getByLabel("On").check();
  await page.keyboard.press("Escape");
  await clickBoard(page, { x: 12, y: 16 });
  const face = (name: string) => page.getByRole("group", { name: "Faces" }).getByRole("button", { name });
  const blanks = page.getByRole("list", { name: "Dice" }).getByText("?");
  await face("4").click();
  await page.keyboard.press("Enter");
  await clickBoard(page, { x: 12, y: 8 });
  await button(page, /^Roll 4 dice/).click();

  await secondClick(page, await centreOf(face("1")));
  await expect(blanks, "the rest of a double-click keys nothing").toHaveCount(4);
  await page.keyboard.press("Backspace");
  await face("6").dblclick();
  await expect(blanks, "two sixes are keyed quickly").toHaveCount(2);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Still to key in: 2 faces");
  await pressForeign(page, "-", "Digit6");
  await expect(blanks).toHaveCount(1);
});

test("the sandbox makes only the edits that are asked for", async ({ page }) => {
  await openPosition(page, CAST, {}, [2, 1, 1]);
  await fromMenu(page, "Sandbox");
  await page
    .getByRole("textbox", { name: /^Fate for/ })
    .first()
    .click();
  await page.keyboard.type("20");
  await page.keyboard.press("Enter");
  expect(await commands(page), "a number is one edit").toEqual(["edit"]);
  expect((await storedState(page)).fate.A).toBe(20);

  await dragBoard(page, { x: 4, y: 20 }, { x: 6, y: 20 });
  const dragged = await commands(page);
  await clickBoard(page, { x: 20, y: 20 });
  expect(await commands(page), "a drag leaves nobody picked").toEqual(dragged);

  const list = page.getByRole("combobox", { name: "Fighter" });
  await list.click();
  for (const key of ["ArrowDown", "Enter", "ArrowDown"]) await page.keyboard.press(key);
  await expect(list, "the arrows go back to the board").toHaveValue("a1");
  await button(page, "Play on").click();

  await clickBoard(page, { x: 12, y: 16 });
  await clickBoard(page, { x: 12, y: 8 });
  await button(page, /^Roll 2 dice/).click();
  await fromMenu(page, "Sandbox");
  await card(page, "Sandbox").waitFor();
  const rolled = await commands(page);
  await page.keyboard.press("f");
  expect(await commands(page), "F spends nothing").toEqual(rolled);
  await button(page, "Play on").click();
  await page.keyboard.press("f");
  expect(await commands(page), "as it would in play").toHaveLength(rolled.length + 1);
});

test("secrets are not given away by a stray click, a slip in the menu or an earlier game", async ({
  page,
}) => {
  async function open(id: string) {
    await page.goto("./");
    await openFile(page, savedFile(id, [], { setup: SECRET }));
    await page.getByTestId("board-surface").waitFor({ state: "attached" });
  }
  await open("alone");
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Curtain" }).getByLabel("Off").check();
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Roll off").click();
  while ((await storedState(page)).step.kind !== "activate") await button(page, /^Accept|^Roll off/).click();
  const { step, fighters } = await storedState(page);
  const own = fighters.find(({ side }) => "side" in step && side === step.side)!.at as Point;
  await clickBoard(page, own);
  const before = await commands(page);
  await button(page, "Peek").click();
  await strictly(card(page, "Peek"), "the curtain is off in this game").toBeVisible();
  await clickBoard(page, { x: own.x, y: own.y + (own.y > 12 ? -1 : 1) });
  await expect(card(page, "Peek")).toBeHidden();
  expect(await commands(page), "the click only ends the peek").toEqual(before);

  await open("together");
  await button(page, "Peek").click();
  await expect(page.getByRole("dialog", { name: "Who is peeking?" })).toBeVisible();
  await page.keyboard.press("Escape");
  await fromMenu(page, "Concede as Raiders");
  await strictly(page.getByRole("dialog", { name: "Concede as Raiders?" })).toBeVisible();
  await page.keyboard.press("Enter");
  expect(await commands(page)).not.toContain("concede");
  await fromMenu(page, "Concede as Raiders");
  await page.getByRole("button", { name: "Concede", exact: true }).click();
  expect(await commands(page)).toContain("concede");
});

test("a slider of the battlefield editor takes the arrows, and the piece stays", async ({ page }) => {
  await fixChance(page, 1);
  await page.goto("./#/library/battlefields");
  await button(page, "Generate").click();
  await page.getByTestId("plan").waitFor();
  await page.keyboard.press("n");
  const panel = card(page, "Selected piece");
  const slider = panel.getByRole("slider").first();
  const [place, size] = [await panel.getByRole("heading").textContent(), await slider.inputValue()];
  await slider.press("ArrowLeft");
  await expect(slider).toHaveValue((Number(size) - 0.1).toFixed(1).replace(".0", ""));
  await expect(panel.getByRole("heading")).toHaveText(place!);
});

test("presenter mode and a curtain turned off open as version 1 stored them", async ({ page }) => {
  await page.goto("./");
  for (const name of ["presenter", "curtain"]) {
    const sample = readFileSync(new URL(`../saves/${name}-1.json`, import.meta.url), "utf8");
    await page.evaluate(
      ([key, value]) => sessionStorage.setItem(key!, value!),
      [`might-and-fate/${name}`, sample],
    );
  }
  await page.reload();
  await openFile(page, savedFile("alone", [], { setup: SECRET }));
  await button(page, "Peek").click();
  await expect(page.locator("[data-presenting=true]")).toBeVisible();
  await expect(card(page, "Peek")).toBeVisible();
});
