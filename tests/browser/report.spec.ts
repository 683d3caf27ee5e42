import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { writeRecord } from "../../src/base/files/record";
import { GRID_SETUP } from "../../src/grid/content/setup";
import { gridGame } from "../base/review/games";
import { expect, test } from "./fixtures";
import { button, expectAccessible, openFile } from "./table";

async function openReview(page: Page, json: string) {
  await page.goto("./");
  await openFile(page, { name: "game.json", mimeType: "application/json", buffer: Buffer.from(json) });
  await page.waitForURL(/#\/game\//);
  await page.goto(page.url().replace("#/game/", "#/replay/"));
}

/** Opens the downloaded report in the same tab, and gives its source. */
async function openReport(page: Page) {
  const downloading = page.waitForEvent("download");
  await button(page, "Export a battle report").click();
  const download = await downloading;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await page.goto(`file://${path}`);
  const html = readFileSync(path, "utf8");
  expect(html).not.toMatch(/<script|<link|@import|src="(?!data:)|url\((?!data:)/);
  expect(html.length).toBeLessThan(1_000_000);
  return html;
}

test("an unfinished game's report has a picture of each round, and keeps its secrets", async ({ page }) => {
  // B's Claim LZ is still secret, and has scored 2 VP.
  await openReview(page, readFileSync(new URL("../saves/secrets-1.json", import.meta.url), "utf8"));
  await button(page, /^Score$/).click();
  await expect(page.getByRole("row", { name: /Round 3/ }).getByRole("cell")).toHaveText(["0", "0"]);
  await button(page, "Go to the start of Round 2").click();
  await expect(page.getByText(/Round 2 of/).first()).toBeVisible();

  const html = await openReport(page);
  expect(html).toContain("Sabotage");
  expect(html).not.toMatch(/Claim LZ|\(primary\)/);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "How it went",
    "The two sides",
    "Set-up",
    "Round 1",
    "Round 2",
    "Round 3",
    "The reckoning",
  ]);
  const widths = await page
    .locator("img")
    .evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth));
  expect(widths).toEqual([900, 900, 900, 900]);
  // The charts' styles came with them.
  await expect(page.locator("polyline").first()).toHaveCSS("fill", "none");
  await expectAccessible(page);
});

test("a grid game's report gives the result, and names stay text", async ({ page }) => {
  const name = "</title><img src=x><b>&";
  const forces = { ...GRID_SETUP.forces, A: { ...GRID_SETUP.forces.A, name } };
  const options = { ...GRID_SETUP.options, turnLimit: 2 };
  await openReview(page, writeRecord(gridGame(2, { ...GRID_SETUP, forces, options }).record));
  await openReport(page);
  expect(await page.title()).toContain(name);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  await expect(page.locator("header")).toContainText(/at the turn limit.*Turn limit: 2/);
  const pictures = await page
    .locator("img")
    .evaluateAll((images) => images.map((image) => image.getAttribute("src")));
  expect(pictures).toHaveLength(3);
  expect(new Set(pictures).size).toBe(3);
  await expect(page.locator(".highlights")).toContainText(/wins in 100.*The turning point.*Best figure/);
  await expect(page.getByRole("figure", { name: "Win chance" }).locator("polyline").first()).toBeVisible();
  await expect(page.getByText("game on squares")).toBeVisible();
});
