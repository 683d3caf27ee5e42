import type { Page } from "@playwright/test";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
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
