// Each mistake here throws away a win on the game's last activation, so any weights will find it.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { writeRecord } from "../../src/base/files/record";
import { openMatch } from "../../src/base/match/match";
import { GRID_SETUP } from "../../src/grid/content/setup";
import { gridGame } from "../base/review/games";
import { point, soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import {
  button,
  card,
  clickBoard,
  expectAccessible,
  openFile,
  overflow,
  storedRecord,
  turnSentence,
} from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const account = (page: Page) => card(page, "Why it went this way");
const slider = (page: Page) => page.getByRole("slider", { name: "Point in the game" });
const costliest = (page: Page) =>
  page.getByRole("region", { name: /^Costliest decisions/ }).getByRole("listitem");
const coaches = (page: Page) => page.workers().filter((worker) => worker.url().includes("review.worker"));

const [ARCHER, PREY] = [point([12, 14]), point([12, 8])];

/** A kill would have won it. Nobody has Fate, so no roll waits. */
async function throwAwayTheWin(page: Page) {
  await openPosition(
    page,
    { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 8], { activated: true }) },
    { round: 4, fate: { A: 0, B: 0 } },
    [1],
  );
  await clickBoard(page, ARCHER);
  await button(page, /^End/).click();
  await expect(card(page, "Final score")).toContainText("A draw");
}

async function openFinished(page: Page) {
  const match = gridGame(1, { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 3 } });
  await page.goto("./");
  await openFile(page, {
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(writeRecord(match.record)),
  });
  return match;
}

test("a game ends on its review, and its mistake is tried again without touching the game", async ({
  page,
}) => {
  await throwAwayTheWin(page);
  const original = await storedRecord(page);
  await expect(account(page)).toContainText("wins in 100");
  await expect(costliest(page)).toHaveCount(1);
  await expect(costliest(page)).toContainText(/b1 had Might 1/);
  await costliest(page).getByRole("button").click();
  await expect(slider(page)).toHaveValue("1");
  await expect(costliest(page)).toContainText(/Played.*Better.*b1/);
  await expectAccessible(page);

  await button(page, "Try again").click();
  await expect(button(page, /^Undo/)).toBeDisabled();
  await expect(card(page, "Try again")).not.toContainText("Better");
  await button(page, /^End/).click();
  await expect(card(page, "Verdict")).toContainText("No better");
  await button(page, "See the better move").click();
  await expect(card(page, "Try again")).toContainText(/Better.*b1/);

  await clickBoard(page, PREY);
  await button(page, /^Roll 1 die/).click();
  // The die is fresh, and the verdict is the same however it falls.
  await expect(card(page, "Verdict")).toContainText("Better than in the game");
  await expectAccessible(page);

  await button(page, "Back to the review").click();
  await expect(button(page, "Try again")).toBeVisible();
  expect(await storedRecord(page)).toEqual(original);

  await button(page, /^Table/).click();
  await button(page, /^Undo/).click();
  await expect(card(page, "Active fighter")).toBeVisible();
  await expect.poll(() => coaches(page)).toEqual([]);
  await page.goto("./#/library/games");
  await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(1);
});

test("a saved grid game has the same review, and its graph moves the board", async ({ page }) => {
  const { moments } = await openFinished(page);
  await expect(slider(page)).toHaveValue(`${moments.length}`);
  await expect(account(page)).toContainText("wins in 100");

  const { x, y, width, height } = (await page.getByTestId("graph").boundingBox())!;
  await page.mouse.move(x + width * 0.9, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 20, y, { steps: 2 });
  await expect(slider(page)).toHaveValue("0");
  await page.mouse.move(x + width * 0.35, y + height / 2);
  await page.mouse.up();
  const at = Number(await slider(page).inputValue());
  expect(Math.abs(at - moments.length * 0.35)).toBeLessThan(3);
  await expect(turnSentence(page)).toContainText(`Turn ${moments[at - 1]!.state.round}`);
  await expect(page.getByTestId("swing")).toContainText(/the dice.*the play|hardly moved/);
  await expect(slider(page)).toHaveAttribute(
    "aria-valuetext",
    /^Turn \d, step \d+ of \d+\. (.+ to win|Even chances)/,
  );
  await page.keyboard.press("ArrowUp");
  await expect(slider(page)).not.toHaveValue(`${at}`);
  await page.keyboard.press("ArrowDown");
  await expect(slider(page)).toHaveValue(`${at}`);

  for (const [wide, high] of [
    [1280, 600],
    [768, 1024],
    [390, 844],
  ] as const) {
    await page.setViewportSize({ width: wide, height: high });
    await expect(button(page, "Rematch, sides swapped")).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  }
});

test("a try can be played on, as a game of its own", async ({ page }) => {
  // b2 is still to act, but too far off to matter.
  await openPosition(
    page,
    { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 8], { activated: true }), b2: soldier(1, [1, 1]) },
    { round: 4, fate: { A: 0, B: 0 }, shrines: [] },
    [1, 1],
  );
  for (const at of [ARCHER, point([1, 1])]) {
    await clickBoard(page, at);
    await button(page, /^End/).click();
  }
  await expect(account(page)).toContainText("wins in 100");
  const original = await storedRecord(page);
  await costliest(page).first().getByRole("button").click();
  await button(page, "Try again").click();
  await clickBoard(page, PREY);
  await button(page, /^Roll 1 die/).click();
  await card(page, "Verdict").getByRole("button", { name: "Play on" }).click();
  await expect(card(page, "Next activation")).toBeVisible();
  const branched = await storedRecord(page);
  expect(branched.id).not.toBe(original.id);
  expect(openMatch(branched).moments.map(({ entry }) => entry.command.kind)).toContain("attack");
  await page.goto(`./#/game/${original.id}`);
  expect(await storedRecord(page)).toEqual(original);
});

test("a coach that fails says so, and can be started again", async ({ page }) => {
  await page.route(/review\.worker/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: 'throw new Error("out of chalk")' }),
  );
  await openFinished(page);
  await expect(account(page)).toContainText(/The review has stopped: .*out of chalk/);
  await slider(page).press("Home");
  await expect(slider(page)).toHaveValue("0");
  await page.unroute(/review\.worker/);
  await button(page, "Start the review again").click();
  await expect(account(page)).toContainText("wins in 100");
});

test("the review of a game with secrets shows no better move", async ({ page }) => {
  const buffer = readFileSync(new URL("../saves/secrets-1.json", import.meta.url));
  await page.goto("./");
  await openFile(page, { name: "game.json", mimeType: "application/json", buffer });
  await page.waitForURL(/#\/game\//);
  await page.goto(page.url().replace("#/game/", "#/replay/"));
  await expect(account(page)).toContainText("still secret");
  await button(page, "Decisions").click();
  await expect(page.getByText("wait until the game is over")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Claim LZ|Try again/);
});
