import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { openMatch } from "../../src/base/match/match";
import { expect, test } from "./fixtures";
import { button, card, expectAccessible, notice, openFile, storedRecord, turnSentence } from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const slider = (page: Page) => page.getByRole("slider", { name: "Point in the game" });

async function openSample(page: Page, name: string) {
  const buffer = readFileSync(new URL(`../saves/${name}.json`, import.meta.url));
  await page.goto("./");
  await openFile(page, { name: `${name}.json`, mimeType: "application/json", buffer });
  const original = await storedRecord(page);
  await page.goto("./#/library/games");
  await page.getByRole("link", { name: "Replay" }).click();
  return original;
}

test("a replay is stepped, scrubbed, played and branched, and the original is left alone", async ({
  page,
}) => {
  const original = await openSample(page, "game-1");
  const { moments } = openMatch(original);
  const start = moments.findIndex(({ state }) => state.round === 1) + 1;
  await expect(slider(page)).toHaveValue(`${start}`);
  const rollOffs = page.getByRole("log").getByText(/^Roll-off: /);
  await expect(rollOffs).toHaveCount(1);
  await expectAccessible(page, "[aria-label=Replay]");

  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue(`${start + 1}`);
  await expect(rollOffs).toHaveCount(2);
  await page.getByTestId("graph").click();
  expect(Math.abs(Number(await slider(page).inputValue()) - moments.length / 2)).toBeLessThan(6);
  await page.keyboard.press("Home");
  await expect(turnSentence(page)).toContainText("Set-up");

  await page.setViewportSize({ width: 768, height: 1024 });
  await slider(page).fill(`${moments.findIndex(({ state }) => state.step.kind === "attack-roll") + 1}`);
  await card(page, "Attack roll").scrollIntoViewIfNeeded();
  for (const part of [page.getByTestId("board"), card(page, "Attack roll")])
    await expect(part).toBeInViewport({ ratio: 1 });

  await slider(page).fill(`${moments.length - 2}`);
  await page.keyboard.press("Space");
  await expect(slider(page)).toHaveValue(`${moments.length}`);
  await expect(button(page, /^Play$/)).toBeVisible();

  await slider(page).fill(`${start}`);
  await button(page, "Play on from here").click();
  await button(page, /Roll off/).click();
  await expect(rollOffs).toHaveCount(2);
  const branched = await storedRecord(page);
  const commands = openMatch(branched).moments.map(({ entry }) => entry);
  expect(branched.id).not.toBe(original.id);
  expect(commands.slice(0, start)).toEqual(moments.slice(0, start).map(({ entry }) => entry));
  expect(commands[start]?.command).toEqual({ kind: "roll-off" });

  await page.goto(`./#/game/${original.id}`);
  expect(await storedRecord(page)).toEqual(original);
});

test("a grid game is replayed and branched", async ({ page }) => {
  const original = await openSample(page, "grid-game-1");
  await button(page, "On a turn").click();
  await expect(turnSentence(page)).toContainText("Turn 2");
  const at = Number(await slider(page).inputValue());
  await button(page, "Play on from here").click();
  await expect(card(page, "Replay")).toBeHidden();
  const branched = await storedRecord(page);
  expect(branched.id).not.toBe(original.id);
  expect(openMatch(branched).moments).toHaveLength(at);
});

test("the replay of an unfinished secret game tells no secret, and can't be branched", async ({ page }) => {
  await openSample(page, "secrets-1");
  await slider(page).press("End");
  await expect(button(page, "Missions")).toBeVisible();
  await expect(button(page, "Peek")).toBeHidden();
  await expect(page.locator("body")).not.toContainText("Claim LZ");
  await button(page, "Play on from here").click({ force: true });
  await expect(notice(page)).toContainText("Finish this game first");
  await expect(page).toHaveURL(/replay/);
});
