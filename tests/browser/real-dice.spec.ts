import type { Page } from "@playwright/test";
import { openMatch, stateOf } from "../../src/base/match/match";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { button, clickBoard, dragBoard, expectAccessible, notice, storedRecord, turnSentence } from "./table";

test.use({ reducedMotion: "reduce" });

const asking = (page: Page, title: string | RegExp) => page.getByRole("dialog", { name: title });

async function keyIn(page: Page, title: string | RegExp, ...keys: string[]) {
  await asking(page, title).waitFor();
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
}

async function rolls(page: Page) {
  const { moments } = openMatch(await storedRecord(page));
  return moments.flatMap(({ entry }) => (entry.real ? [[entry.command.kind, ...entry.faces]] : []));
}

test("a fighter is activated, attacks and rerolls with real dice", async ({ page }) => {
  const cast = { a1: soldier(5, [12, 16]), b1: soldier(5, [12, 8]), b2: soldier(5, [2, 2]) };
  await openPosition(page, cast);
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Real dice" }).getByLabel("On").check();
  await page.keyboard.press("Escape");

  await dragBoard(page, { x: 12, y: 16 }, { x: 14, y: 16 });
  await expect(asking(page, /roll 1 die/)).toContainText("For the actions of a1");
  await page.keyboard.press("Escape");
  // Too far for a roll of 3, so the fighter is activated and stays where it is.
  await dragBoard(page, { x: 12, y: 16 }, { x: 22, y: 22 });
  await keyIn(page, /roll 1 die/, "7");
  await expect(asking(page, /roll 1 die/)).toContainText("Still to key in: 1 face");
  await keyIn(page, /roll 1 die/, "3");
  await expect(notice(page)).toContainText("a1 can’t get there on that roll");

  await clickBoard(page, { x: 12, y: 8 });
  await page.keyboard.press("Space");
  const attack = asking(page, /roll 3 dice/);
  await expect(attack).toContainText("a1 shoots at b1");
  for (const name of ["3", "6", "Delete", "1", "2"])
    await attack.getByRole("button", { name, exact: true }).click();
  await expectAccessible(page, "dialog");
  await attack.getByRole("button", { name: "Done" }).click();

  await button(page, /^Reroll die 2/).click();
  await expect(asking(page, /reroll 1 die/)).toContainText("the attack die that shows 1");
  await keyIn(page, /reroll 1 die/, "4", "Backspace", "6");
  expect(await rolls(page)).toEqual([
    ["activate", 3],
    ["attack", 3, 1, 2],
    ["reroll", 6],
  ]);
  expect(stateOf(openMatch(await storedRecord(page))).fighters[0]?.at).toEqual({ x: 12, y: 16 });
});

test("a new game asks for the set-up roll-off, and still does after a restart and a reload", async ({
  page,
}) => {
  await page.goto("./#/new");
  await page.getByLabel("Roll real dice").check();
  const quick = page.getByLabel("Place the shrines and fighters for us");
  await quick.check();
  await expect(page.getByLabel("Roll real dice except the roll-off for shrines")).toBeChecked();
  await quick.uncheck();
  await button(page, "Start").click();
  await button(page, "Menu").click();
  const first = page.url();
  await button(page, "Restart").click();
  await expect(page).not.toHaveURL(first);
  await storedRecord(page);
  await page.reload();
  await button(page, /^Roll/).click();
  await keyIn(page, "Roll off", "2", "5");
  await expect(turnSentence(page)).toContainText("Invaders: place shrine");
  expect(await rolls(page)).toEqual([["roll-off", 2, 5]]);
});

test("a grid game asks for the roll-off between two computers, and cancelling pauses them", async ({
  page,
}) => {
  await page.goto("./#/grid/new");
  for (const seat of [0, 1]) await page.getByLabel("Played by").nth(seat).selectOption("novice");
  await page.getByLabel("Roll real dice").check();
  await page.getByLabel("Deploy for us").check();
  await button(page, "Start").click();
  await asking(page, "Roll off").getByRole("button", { name: "Cancel" }).click();
  await button(page, "Step").click();
  await keyIn(page, "Roll off", "1", "6");
  expect(await rolls(page)).toEqual([["roll-off", 1, 6]]);
});
