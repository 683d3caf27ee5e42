import type { Page } from "@playwright/test";
import { seededRandom } from "../../src/base/core/dice";
import { deploymentFor, shrineFor } from "../../src/might/content/placing";
import { fighterOf, ready, standing } from "../../src/might/rules/fighters";
import { expect, test } from "./fixtures";
import { eventsOf, expectFinalScore, isOver, mouse, playUntil } from "./player";
import {
  button,
  card,
  clickBoard,
  dragBoard,
  expectAccessible,
  fixChance,
  overflow,
  storedRecord,
  storedState,
  turnSentence,
} from "./table";

async function expectRefused(page: Page, gesture: () => Promise<void>, why: RegExp) {
  const before = await storedRecord(page);
  await gesture();
  await expect(page.getByTestId("notice").filter({ hasText: why })).toBeVisible();
  expect(await storedRecord(page)).toEqual(before);
}

async function deployByHand(page: Page) {
  const state = await storedState(page);
  if (state.step.kind !== "deploy") throw new Error("No deployment is due");
  await expectRefused(page, () => clickBoard(page, { x: 12, y: 14 }), /M9/);
  await expectRefused(page, () => button(page, /^Confirm/).click({ force: true }), /M9/);
  const places = Object.entries(deploymentFor(state, state.step.side, seededRandom(1)));
  for (const [, at] of places.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true })))
    await clickBoard(page, at);

  const [id, from] = places[0]!;
  const to = { x: 12, y: from.y > 12 ? 23 : 1 };
  await dragBoard(page, from, to);
  expect(fighterOf(await storedState(page), id).at!.y).toBeCloseTo(to.y, 1);
  await button(page, /^Undo/).click();
  await button(page, /^Confirm/).click();
}

test("two players play from the first shrine to the victory screen with the mouse", async ({ page }) => {
  test.setTimeout(300_000);
  await fixChance(page, 1);
  await page.goto("./");
  await button(page, "New game").click();
  await button(page, "Start").click();

  while ((await storedState(page)).step.kind === "roll-off-due") await button(page, /^Roll off/).click();
  await expectRefused(page, () => clickBoard(page, { x: 12, y: 16 }), /shrine 1.*M8/);
  for (let shrine = 2; shrine <= 5; shrine++) {
    await expect(turnSentence(page)).toContainText(`place shrine ${shrine}`);
    await clickBoard(page, shrineFor(await storedState(page), seededRandom(shrine)));
  }
  await clickBoard(page, { x: 12, y: 22 });
  await deployByHand(page);
  await button(page, /^Deploy for me/).click();
  await button(page, /^Confirm/).click();
  await expect(turnSentence(page)).toContainText("Round 1 of 4");

  const open = await playUntil(
    page,
    mouse(page),
    ({ round, step }) => round >= 2 && step.kind === "attack-roll",
  );
  const tray = await card(page, "Attack roll").ariaSnapshot();
  await page.reload();
  await expect.poll(() => card(page, "Attack roll").ariaSnapshot()).toBe(tray);
  expect(await storedRecord(page)).toEqual(open);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await expectAccessible(page);

  const record = await playUntil(page, mouse(page), isOver);
  const events = eventsOf(record);
  const attacks = events.filter((event) => event.kind === "attack-resolved");
  const modifiers = attacks.flatMap(({ attack }) => attack.modifiers.map(({ name }) => name));
  expect(modifiers).toEqual(expect.arrayContaining(["charge", "cover"]));
  expect(attacks.map(({ mightLeft }) => mightLeft)).toContain(0);
  expect(events.map(({ kind }) => kind)).toContain("fate-spent");
  expect(events.filter(({ kind }) => kind === "round-began")).toHaveLength(4);
  await expectFinalScore(page, record);
  await expectAccessible(page);

  await button(page, "Rematch, sides swapped").click();
  await expect(turnSentence(page)).toContainText("Set-up");
  const rematch = await storedRecord(page);
  expect(rematch.setup.warbands).toEqual({ A: record.setup.warbands.B, B: record.setup.warbands.A });
  expect(rematch.dice).not.toEqual(record.dice);
});

async function firstActivation(page: Page) {
  await fixChance(page, 2);
  await page.goto("./");
  await button(page, "Quick game").click();
  await button(page, /^Roll off/).click();
  const record = await storedRecord(page);
  const { faces } = eventsOf(record).findLast((event) => event.kind === "rolled-off")!;
  const side = faces.A > faces.B ? "A" : "B";
  const [fighter, friend] = ready(await storedState(page), side);
  await clickBoard(page, fighter!.at);
  return { fighter: fighter!, friend: friend! };
}

test("a quick game reaches its first activation in three clicks, and no stray click ends it", async ({
  page,
}) => {
  const { fighter, friend } = await firstActivation(page);
  await expect(card(page, "Active fighter")).toContainText(fighter.name);
  await expectRefused(page, () => clickBoard(page, friend.at), /still active/);
  await expectRefused(page, () => dragBoard(page, friend.at, { x: 12, y: 12 }), /still active/);
  const furthest = standing(await storedState(page))
    .filter(({ side }) => side !== fighter.side)
    .sort((one, other) => Math.abs(other.at.x - fighter.at.x) - Math.abs(one.at.x - fighter.at.x))[0]!;
  await expectRefused(page, () => clickBoard(page, furthest.at), /M2[13]/);
});

test("undo is free back to the last roll, and a take-back is logged and rolls the same", async ({ page }) => {
  const { fighter, friend } = await firstActivation(page);
  const activated = await storedState(page);
  await clickBoard(page, { x: fighter.at.x, y: fighter.at.y + (fighter.at.y > 12 ? 1 : -1) });
  expect(await storedState(page)).not.toEqual(activated);
  await button(page, /^Undo/).click();
  expect(await storedState(page)).toEqual(activated);
  await expect(page.getByRole("log")).not.toContainText(/moves|back/);

  await button(page, /^Take back/).click();
  await expect(page.getByRole("log")).toContainText(/back/i);
  await page.reload();
  await storedRecord(page);
  await clickBoard(page, friend.at);
  const again = await storedState(page);
  expect(again.step).toMatchObject({ activation: { fighter: friend.id } });
  expect("activation" in again.step && again.step.activation.die).toEqual(
    "activation" in activated.step && activated.step.activation.die,
  );
});

test("a player may concede, and Restart keeps the old game", async ({ page }) => {
  await firstActivation(page);
  const address = page.url();
  await button(page, "Menu").click();
  await button(page, "Restart").click();
  await expect(button(page, /^Roll off/)).toBeVisible();
  await page.goto(address);
  await expect(card(page, "Active fighter")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Concede as Invaders").click();
  await expect(card(page, "Final score")).toContainText(/Victory to Dragon Temple.*Invaders conceded/);
});
