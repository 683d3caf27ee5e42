import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { button, openFile } from "./table";

const OVERRIDE = "\u202e";
const UNBROKEN = OVERRIDE + "W".repeat(500);
const SPACED = OVERRIDE + "אבג דה ".repeat(72);

/** A sample in which everything that a player names has a name of 500 characters. Ours are in lower case. */
function renamed(sample: string) {
  const names = new Map<string, string>();
  const text = readFileSync(new URL(`../saves/${sample}.json`, import.meta.url), "utf8");
  const data = JSON.parse(text, (key, value) => {
    if (!["name", "warband", "player"].includes(key) || typeof value !== "string" || !/^[A-Z]/.test(value))
      return value;
    if (!names.has(value)) names.set(value, value + (names.size % 2 ? SPACED : UNBROKEN));
    return names.get(value);
  });
  return { name: `${sample}.json`, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(data)) };
}

async function expectTame(page: Page, screen: string) {
  await expect(page.locator("body"), screen).toContainText("…");
  const faults = await page.evaluate(() => {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const found: string[] = [];
    while (walker.nextNode()) {
      const { textContent, parentElement } = walker.currentNode;
      if (/\u202e|W{100}|(אבג דה ){15}/.test(textContent!))
        found.push(parentElement!.outerHTML.slice(0, 120));
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, `${scrollWidth} px wide`] : found;
  });
  expect.soft(faults, screen).toEqual([]);
}

test("long and right-to-left names leave the table and the report as they are", async ({ page }) => {
  const board = () => page.getByRole("main").boundingBox();
  await openPosition(page, { a1: soldier(5, [12, 20]), b1: soldier(5, [12, 10]) });
  const usual = await board();
  for (const sample of ["game-1", "secrets-1", "grid-game-1"]) {
    await page.goto("./");
    await openFile(page, renamed(sample));
    await page.getByTestId("roster-A").waitFor();
    await expectTame(page, `${sample} table`);
    expect.soft(await board(), sample).toEqual(usual);
    await page.goto(page.url().replace("#/game/", "#/replay/"));
    await expect(page.getByRole("region", { name: "Why it went this way" })).toContainText("wins in 100");
    await expectTame(page, `${sample} review`);
    const downloading = page.waitForEvent("download");
    await button(page, "Export a battle report").click();
    const path = test.info().outputPath(`${sample}.html`);
    await (await downloading).saveAs(path);
    await page.goto(`file://${path}`);
    await expectTame(page, `${sample} report`);
  }
  await page.goto("./");
  await expect(button(page, "Continue")).toContainText("…");
  await expectTame(page, "home");
});

test("they leave the library and the screens that use it as they are, and are stored whole", async ({
  page,
}) => {
  await page.goto("./#/library");
  const samples = ["game", "warband", "battlefield", "house-rules", "force", "map", "creature", "experiment"];
  await page.locator("input[type=file]").setInputFiles(samples.map((sample) => renamed(`${sample}-1`)));
  await expect(page.getByText("experiment-1.json")).toBeVisible();
  await expectTame(page, "imported");
  await button(page, "Done").click();
  for (const href of await page
    .locator("nav a[href*='/library/']")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")))) {
    await page.goto(`./${href}`);
    if (!href!.endsWith("finished")) await expectTame(page, href!);
  }
  await page.goto("./#/library/experiments");
  await page.getByRole("link", { name: "Open in the lab" }).click();
  await button(page, "Run").click();
  await expect(page.getByRole("group", { name: /Closest/ }).first()).toBeVisible({ timeout: 60_000 });
  await expectTame(page, "lab");

  await page.goto("./#/library/creatures");
  await page.getByRole("link", { name: "Edit" }).click();
  await expectTame(page, "creature");
  await page.goto("./#/odds");
  await expectTame(page, "odds");

  await page.goto("./#/library/warbands");
  await page.getByRole("link", { name: /^Marsh Wardens/ }).click();
  await expect(page.getByRole("textbox").first()).toHaveValue(`Marsh Wardens${UNBROKEN}`);
  const editor = page.url();
  await page.getByText("Print", { exact: true }).click();
  await expectTame(page, "print");
  await page.goto(editor);
  await button(page, /^Play/).click();
  await expectTame(page, "new game");
});
