import type { Page } from "@playwright/test";
import { writeRecord } from "../../src/base/files/record";
import { openMatch, stateOf } from "../../src/base/match/match";
import type { GameRecord } from "../../src/base/match/record";
import { GRID_SETUP } from "../../src/grid/content/setup";
import { figureOf } from "../../src/grid/rules/figures";
import { grid, type Grid } from "../../src/grid/rules/game";
import { fighterOf, inContact, standing } from "../../src/might/rules/fighters";
import { position } from "../grid/rules/game";
import { figure } from "../grid/rules/position";
import { beast, soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import {
  button,
  card,
  clickBoard,
  dragBoard,
  expectAccessible,
  notice,
  openFile,
  pixelOf,
  storedRecord,
  storedState,
  turnSentence,
} from "./table";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

async function openSandbox(page: Page) {
  await button(page, "Menu").click();
  await button(page, "Sandbox").click();
  await expect(card(page, "Sandbox")).toBeVisible();
  await expect(turnSentence(page)).toContainText("Sandbox");
}

test("the demonstrator arranges a fight, sets the dice and plays on", async ({ page }) => {
  await openPosition(page, {
    a1: beast(8, [5, 20]),
    b1: soldier(6, [18, 4]),
    b2: soldier(0, undefined, { cost: 7 }),
  });
  await openSandbox(page);
  await dragBoard(page, { x: 18, y: 4 }, { x: 5.2, y: 19.5 });
  await page.getByRole("combobox", { name: "Fighter" }).selectOption("b1");
  await page.getByRole("textbox", { name: "Might" }).fill("2");
  await page
    .getByRole("textbox", { name: /^Fate for/ })
    .first()
    .fill("7");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Fighter" }).selectOption("b2");
  await page.touchscreen.tap(...(await pixelOf(page, { x: 12, y: 6 })));
  await button(page, "Add a 5").click();
  for (const key of ["1", "Backspace", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectAccessible(page, "[aria-label=Sandbox]");

  const state = await storedState(page);
  const [a1, b1, b2] = standing(state);
  expect(inContact(a1!, b1!)).toBe(true);
  expect([b1?.might, b2?.might, state.fate.A]).toEqual([2, 7, 7]);
  expect(b2?.at.x).toBeCloseTo(14, 0);

  await button(page, "Kill").click();
  await button(page, /^Undo/).click();
  await button(page, "Play on").click();
  await page.reload();
  await expect(page.getByText("Edited in the sandbox")).toBeVisible();
  expect(fighterOf(await storedState(page), "b2").might).toBe(7);
  await clickBoard(page, { x: 5, y: 20 });
  await expect(page.getByText("a1 activates and rolls 5 actions.").first()).toBeAttached();
});

test("on the grid, the computer waits for the sandbox, and a refusal says why", async ({ page }) => {
  const cast = { a1: figure([2, 9]), b1: figure([2, 2]) };
  const json = writeRecord<Grid>({
    id: "position",
    game: grid.id,
    revision: grid.revision,
    dice: { mode: "seeded", seed: 1 },
    setup: GRID_SETUP,
    opening: { state: position(cast, { walls: [[6, 6]] }).rollOff(2, 1).state, events: [] },
    entries: [],
  });
  const stored = async () => openMatch(await storedRecord<GameRecord<Grid>>(page));
  const centre = (x: number, y: number) => ({ x: 2 * x + 1, y: 2 * y + 1 });
  await page.goto("./");
  await openFile(page, { name: "position.json", mimeType: "application/json", buffer: Buffer.from(json) });
  await openSandbox(page);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText("Novice").last().click();
  await page.keyboard.press("Escape");

  await dragBoard(page, centre(2, 2), centre(6, 6));
  await expect(notice(page)).toContainText("Nothing can enter a wall.");
  await dragBoard(page, centre(2, 2), centre(8, 8));
  expect(figureOf(stateOf(await stored()), "b1").at).toEqual({ x: 8, y: 8 });
  await expect(card(page, "Computer")).toHaveCount(0);
  expect((await stored()).moments).toHaveLength(1);

  await button(page, "Play on").click();
  await expect.poll(async () => (await stored()).moments[1]?.entry.computer).toBe("B");
});
