import type { Page } from "@playwright/test";
import { fateHandicap } from "../../src/might/rules/options";
import { expect, test } from "./fixtures";
import { button, card, expectAccessible, overflow, storedRecord } from "./table";

const lone = (name: string, might: number) => ({
  from: "value",
  value: { name, fighters: [{ name, class: "warrior", might }] },
});

/** Two lone fighters over one round, so that 600 games are quick. The Rat has far too much Fate. */
async function planTinyGame(page: Page) {
  await page.goto("./#/new");
  await page.getByText("House rules").click();
  await page.getByLabel("Rounds", { exact: true }).fill("1");
  await page.getByLabel("First side’s Fate", { exact: true }).fill("30");
  await page.evaluate(
    (warbands) => {
      const key = "might-and-fate/planned-game";
      const planned = JSON.parse(sessionStorage.getItem(key)!);
      sessionStorage.setItem(key, JSON.stringify({ ...planned, state: { ...planned.state, warbands } }));
    },
    { A: lone("Rat", 1), B: lone("Ox", 30) },
  );
  await page.reload();
}

test("New game estimates the pair, remembers it, and makes it fair through to Play this", async ({
  page,
}) => {
  await planTinyGame(page);
  const balance = card(page, "Balance");
  await expect(balance).toContainText(/Favours Rat: between Veterans, Rat scores \d+% .* over 80 games/, {
    timeout: 60_000,
  });
  await expect.poll(() => page.workers().length).toBe(0);
  const estimate = await balance.textContent();
  await page.reload();
  expect(await balance.textContent()).toBe(estimate);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });

  await button(page, "Make it fair").dblclick();
  const answer = card(page, "Make it fair");
  await expect(button(page, "Play this")).toBeVisible({ timeout: 90_000 });
  await expect(answer).toContainText("600 games");
  const said = await answer.locator("figcaption p").textContent();
  await expectAccessible(page, "dialog");
  await button(page, "Save").click();
  await expect(answer).toContainText("In your library as “Fair for Rat v Ox”");

  await button(page, "Play this").click();
  const { options, warbands } = (await storedRecord(page)).setup;
  const handicap = fateHandicap(options);
  expect([warbands.A.name, warbands.B.name, options.rounds]).toEqual(["Rat", "Ox", 1]);
  expect(said).toContain(
    handicap ? `${warbands[handicap.side].name} starts with ${handicap.extra} more Fate` : "the same Fate",
  );
  expect(handicap?.extra ?? 0).toBeLessThan(10);

  await page.goBack();
  await expect(balance).toHaveText(estimate!);
});

test("no games go on once the search is stopped or the screen is left", async ({ page }) => {
  const workers = () => page.workers().filter((each) => each.url().includes("lab.worker")).length;
  await page.goto("./#/new");
  // Long games, so that neither the search nor the estimate ends by itself.
  await page.getByText("House rules").click();
  await page.getByLabel("Rounds", { exact: true }).fill("20");
  await button(page, "Make it fair").click();
  await expect.poll(workers).toBeGreaterThan(0);
  await button(page, "Stop").click();
  await expect(button(page, "Search again")).toBeVisible();
  await expect.poll(workers).toBe(0);

  await page.keyboard.press("Escape");
  await expect.poll(workers).toBe(1);
  await button(page, "Start").click();
  await expect(page).toHaveURL(/#\/game\//);
  await expect.poll(workers).toBe(0);
  expect(await page.evaluate(() => localStorage.getItem("might-and-fate/estimates"))).toBeNull();
});
