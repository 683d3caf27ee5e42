import type { Page } from "@playwright/test";
import { execFile } from "node:child_process";
import { access, constants, readFile } from "node:fs/promises";
import { promisify } from "node:util";
import Papa from "papaparse";
import { root } from "../../scripts/run.js";
import type { Estimate } from "../../src/lab/content/findings";
import { scoreText } from "../../src/lab/words/figures";
import { scoreOf } from "../../src/might/rules/victory";
import { expect, test } from "./fixtures";
import { button, card, expectAccessible, storedState, turnSentence } from "./table";

const standing = (page: Page) => card(page, "Progress").getByRole("status");

async function planNovices(page: Page, games: string) {
  await page.goto("#/lab");
  await page.getByLabel("Played by").selectOption("novice");
  await page.getByLabel("Games", { exact: true }).fill(games);
  await page.getByLabel("Seed", { exact: true }).fill("7");
}

async function exportedGames(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Games CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
}

test("a batch is stopped, one of its games is opened, and the results are still there", async ({ page }) => {
  await planNovices(page, "lots");
  await expect(page.getByText("The number of games must be a whole number")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Games", { exact: true }).fill("50000");
  await button(page, "Run").click();
  await expect(page.getByRole("group", { name: "Closest" })).toBeVisible();
  await button(page, "Stop").click();
  await expect(standing(page)).toContainText("Stopped");
  const games = await exportedGames(page);
  const kept = `Stopped: ${games.length.toLocaleString("en-GB")} of 50,000 games kept.`;
  await expect(standing(page)).toHaveText(kept);

  const lopsided = page.getByRole("group", { name: "Most lopsided" }).getByRole("button").first();
  const number = /\d+/.exec((await lopsided.getAttribute("aria-label"))!)![0];
  await lopsided.click();
  await expect(turnSentence(page)).toContainText("Round 1");
  await expect(card(page, "Replay")).toBeVisible();
  const state = await storedState(page);
  const row = games.find(({ Game }) => Game === number)!;
  const { A, B } = scoreOf(state);
  expect(state.step.kind).toBe("over");
  expect(Number(number) % 2 === 1 ? [A, B] : [B, A]).toEqual([Number(row.VP), Number(row["Opposing VP"])]);
  await page.getByRole("link", { name: "Exit" }).click();
  await expect(standing(page)).toHaveText(kept);
});

test("a saved experiment gives the command line's figures for its seed", async ({ page }) => {
  const flags = "sim --bots novice,novice --games 12 --seed 7 --workers 1 --json".split(" ");
  // As npx needs, after any build.
  await access(`${root}/dist/cli/main.js`, constants.X_OK);
  const sim = promisify(execFile)(process.execPath, ["dist/cli/main.js", ...flags], { cwd: root });
  await planNovices(page, "12");
  await button(page, "Save").click();
  await page.getByLabel("Name", { exact: true }).fill("A dozen");
  await button(page, "Save to the library").click();
  await page.getByRole("link", { name: "Saved experiments" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Open in the lab" }).click();
  await button(page, "Run").click();
  await expect(standing(page)).toHaveText("Finished: 12 of 12 games.");
  await expect(page.getByRole("heading", { name: "A dozen" })).toBeVisible();

  const { score, interval } = JSON.parse((await sim).stdout) as { score: number } & Pick<
    Estimate,
    "interval"
  >;
  await expect(card(page, "Results")).toContainText(
    `Dragon Temple scored ${scoreText({ value: score, interval })} against Invaders in 12 games`,
  );
  expect((await exportedGames(page)).reduce((sum, { Score }) => sum + Number(Score), 0) / 12).toBe(score);
});

test("Test this warband gives a verdict, and leads to the lab", async ({ page }) => {
  await page.goto("#/library/warbands");
  await button(page, "New warband").first().click();
  await button(page, "Test this warband").click();
  await expect(card(page, "Playtest")).toContainText(/Weak: the computer scores .* because/, {
    timeout: 100_000,
  });
  await button(page, "See it in the lab").click();
  await expect(standing(page)).toContainText("Finished");
});

test("a reload keeps the set-up and a run in progress, and a double-click on Stop only stops it", async ({
  page,
}) => {
  await planNovices(page, "50,000");
  await page.getByLabel("Seed", { exact: true }).press("Enter");
  await page.reload();
  await expect(page.getByLabel("Played by")).toHaveValue("novice");
  await button(page, "Run").click();
  await expect(page.getByRole("group", { name: "Closest" })).toBeVisible();
  await page.reload();
  await expect(standing(page)).toHaveText(/Stopped: [\d,]+ of 50,000 games kept/);
  await button(page, "Carry on").click();
  await expect(page.getByRole("group", { name: "Closest" })).toBeVisible();
  await button(page, "Stop").dblclick();
  await expect(standing(page)).toContainText("Stopped");
  await expect(button(page, "Carry on")).toBeVisible();
});

test("the lab and the calculator follow an edited warband, and a saved experiment keeps its copy", async ({
  page,
}) => {
  await page.goto("#/library/warbands");
  await button(page, "New warband").first().click();
  // Its workers never arrive, so it can't finish before it is stopped.
  await page.route(/lab\.worker/, () => undefined);
  await button(page, "Test this warband").click();
  await button(page, "Stop").click();
  await expect(card(page, "Playtest")).toContainText("Stopped");
  const builder = page.url();
  await button(page, "See it in the lab").click();
  await expect(page.getByLabel("Series")).toContainText("Against Invaders");
  await button(page, "Save").click();
  await button(page, "Save to the library").click();
  await page.goto("#/odds");
  await card(page, "Target").getByLabel("From a warband").selectOption({ index: 1 });
  await page.getByLabel("Target defends").check();

  await page.goto(builder);
  await page.getByRole("textbox", { name: /Might/ }).first().fill("7");
  await page.goto("#/odds");
  await page.reload();
  await expect(page.getByLabel("Target defends")).toBeChecked();
  await expect(card(page, "Target").getByRole("textbox", { name: "Might" })).toHaveValue("7");
  await page.goto("#/lab");
  await expect(card(page, "Progress")).toContainText("These results are of an older version");
  await button(page, "Set-up").click();
  await expect(card(page, "First side")).toContainText("7 points");
  await page.getByRole("link", { name: "Saved experiments" }).click();
  await page.getByRole("link", { name: "Open in the lab" }).click();
  await expect(page.getByRole("note")).toContainText("differs from the one in your library");
});
