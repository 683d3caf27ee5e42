import type { Page } from "@playwright/test";
import { distance } from "../../src/base/geometry/point";
import { fighterOf } from "../../src/might/rules/fighters";
import { box, circle, gunner, soldier, warrior } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { eventsOf } from "./player";
import { openPosition } from "./position";
import {
  button,
  card,
  clickBoard,
  dragBoard,
  pixelOf,
  storedRecord,
  storedState,
  turnSentence,
} from "./table";

const at = (x: number, y: number) => ({ x, y });
const hover = async (page: Page, x: number, y: number) => page.mouse.move(...(await pixelOf(page, at(x, y))));
const moves = async (page: Page) =>
  eventsOf(await storedRecord(page)).filter((event) => event.kind === "moved");

test("a move and an attack take at most five gestures, counted by the page", async ({ page }) => {
  await openPosition(page, { a1: soldier(8, [12, 20]), b1: soldier(8, [12, 8]) }, {}, [4, 3, 1]);
  await page.evaluate(() => {
    for (const type of ["pointerdown", "keydown"])
      addEventListener(
        type,
        () => (sessionStorage.gestures = Number(sessionStorage.gestures ?? 0) + 1),
        true,
      );
  });
  await dragBoard(page, at(12, 20), at(12, 16.5));
  await clickBoard(page, at(12, 8));
  await button(page, /^Roll 2 dice/).click();
  await expect(card(page, "Fate")).toContainText("Raise the 3 by 1 to leave it 4 Might: 1 Fate, 1 VP.");
  await button(page, /^Accept/).click();
  await expect(turnSentence(page)).toContainText("pick a fighter to activate");
  await expect(card(page, "Last roll")).toContainText("No hits");
  expect(await page.evaluate(() => sessionStorage.gestures)).toBe("4");

  await button(page, /^Undo/).click();
  await expect(card(page, "Attack roll")).toBeVisible();
});

test("a click and a drag take the same way round a building, and stop where the actions run out", async ({
  page,
}) => {
  const terrain = [box("solid", [10, 16], [15, 18])];
  await openPosition(page, { a1: warrior(8, [12, 20]), b1: soldier(8, [2, 2]) }, { terrain }, [4]);
  await dragBoard(page, at(12, 20), at(12, 6));
  const [dragged] = await moves(page);
  expect(dragged).toMatchObject({ actions: 4, length: expect.closeTo(8, 3) });
  expect(dragged!.path.length).toBeGreaterThan(2);
  await button(page, /^Undo/).click();
  await clickBoard(page, at(12, 6));
  const [clicked] = await moves(page);
  expect(distance(clicked!.path.at(-1)!, dragged!.path.at(-1)!)).toBeLessThan(0.05);
});

test("waypoints keep a route where the player wants it", async ({ page }) => {
  await openPosition(page, { a1: warrior(8, [12, 20]), b1: soldier(8, [2, 2]) }, {}, [6]);
  await clickBoard(page, at(12, 20));
  await expect(page.getByTestId("bands").locator("path")).toHaveCount(6);
  expect(await page.getByTestId("bands").evaluate((sheet) => sheet.clientHeight)).toBe(
    await page.getByTestId("board-surface").evaluate((surface) => surface.clientHeight),
  );
  await page.keyboard.down("Shift");
  await clickBoard(page, at(15, 20));
  await clickBoard(page, at(17, 22));
  await page.keyboard.up("Shift");
  await page.keyboard.press("Backspace");
  await expect(card(page, "Waypoints")).toContainText("1 waypoint");
  await clickBoard(page, at(15, 16));
  expect(await moves(page)).toMatchObject([{ length: expect.closeTo(7, 1) }]);

  await button(page, /^Undo/).click();
  await hover(page, 12, 20);
  await page.mouse.down();
  await hover(page, 9, 20);
  await page.keyboard.press("Shift");
  await hover(page, 9, 16);
  await page.mouse.up();
  expect(await moves(page)).toMatchObject([{ length: expect.closeTo(7, 1) }]);
});

test("a charge is priced before it is made, snaps into contact and opens the tray", async ({ page }) => {
  await openPosition(
    page,
    { a1: warrior(8, [12, 20]), b1: soldier(8, [12, 15.5]) },
    { fate: { A: 0 } },
    [4, 3, 3],
  );
  await hover(page, 12, 20);
  await page.mouse.down();
  await hover(page, 12, 16.7);
  await expect(card(page, "Attack")).toContainText(/Charge b1.*hits on 3\+.*Charge \+1/);
  await expect(button(page, "2 dice: 89% to hit, 0% to kill")).toBeVisible();
  await page.mouse.up();
  await page.keyboard.press("Space");
  // With no Fate there is nothing to decide, so the roll stands and the activation ends.
  await expect(card(page, "Last roll")).toContainText("2 hits: Might 8 → 4");
  expect((await storedState(page)).step).toEqual({ kind: "activate", side: "B" });
  await button(page, /^Take back/).click();
  expect(fighterOf(await storedState(page), "b1").might).toBe(8);
});

test("an enemy shows its threat and why it can't be attacked, and the ruler changes nothing", async ({
  page,
}) => {
  const cast = {
    a1: soldier(8, [12, 20]),
    b1: soldier(8, [12, 14]),
    b2: warrior(8, [20, 20]),
    b3: soldier(8, [3, 20]),
  };
  await openPosition(page, cast, { terrain: [circle("solid", 7, 20, 1.5)] }, [3]);
  await clickBoard(page, at(12, 20));
  await hover(page, 20, 20);
  await expect(card(page, "Inspected fighter")).toContainText(
    /b1 is closer.*Reach and strike a1 with 5 actions/,
  );
  await hover(page, 3, 20);
  await expect(card(page, "Inspected fighter")).toContainText(/hidden.*building/i);

  const before = await storedRecord(page);
  await page.keyboard.press("m");
  await clickBoard(page, at(12.2, 20));
  await clickBoard(page, at(12.1, 12.1));
  await expect(card(page, "Ruler")).toContainText("7.5″");
  await dragBoard(page, at(12, 20), at(20, 20));
  await expect(card(page, "Ruler")).toContainText("7.0″");
  await page.keyboard.press("Escape");
  await expect(card(page, "Ruler")).toBeHidden();
  expect(await storedRecord(page)).toEqual(before);
});

test("a slip, a drop off the board and a click away from the tray all cost nothing", async ({ page }) => {
  const cast = { a1: gunner(8, [12, 20]), b1: soldier(8, [12, 8]), b2: soldier(8, [3, 3]) };
  await openPosition(page, cast, {}, [3]);
  await dragBoard(page, at(12, 20), at(12.25, 20));
  const activated = await storedRecord(page);
  expect(eventsOf(activated).map(({ kind }) => kind)).toEqual(["activated"]);
  await dragBoard(page, at(12, 20), at(-4, 20));
  await clickBoard(page, at(12, 8));
  await expect(card(page, "Attack")).toContainText("An action kept back could attack b2");
  await expect(turnSentence(page)).toContainText("how many dice");
  await clickBoard(page, at(15, 20));
  await expect(button(page, /^Roll 3 dice/)).toBeHidden();
  expect(await storedRecord(page)).toEqual(activated);
});

test("once a side is wiped out, Finish now pays the remaining Fate phases", async ({ page }) => {
  await openPosition(page, { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 8]) }, {}, [1, 6]);
  await clickBoard(page, at(12, 14));
  await clickBoard(page, at(12, 8));
  await button(page, /^Roll 1 die/).click();
  await button(page, "Finish now").click();
  await expect(page.getByTestId("sum-A")).toContainText(/9 Fate.*1 kill.*11 VP/);
});
