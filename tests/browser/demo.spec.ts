import type { Page } from "@playwright/test";
import { openMatch, stateOf } from "../../src/base/match/match";
import type { GameRecord } from "../../src/base/match/record";
import { standing } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import type { State } from "../../src/might/rules/state";
import { expect, test } from "./fixtures";
import { eventsOf, isOver, mouse, playUntil } from "./player";
import { button, card, fixChance, turnSentence } from "./table";

async function demoRecord(page: Page): Promise<GameRecord<Might>> {
  return JSON.parse((await page.evaluate(() => sessionStorage.getItem("might-and-fate/demo")))!);
}

const threeHaveActed = (state: State) => state.fighters.filter(({ activated }) => activated).length >= 3;

test("five visitors play the demo in a row, presented, and the library stays empty", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fixChance(page, 1);
  await page.goto("");
  await page.getByRole("button", { name: "Demo" }).click();
  await expect(card(page, "How to win")).toContainText("3 rounds");
  await button(page, "Menu").click();
  await button(page, "Presenter mode").click();
  const seeds = new Set<number>();

  for (const visitor of [1, 2, 3, 4, 5]) {
    await expect(card(page, "How to win")).toBeVisible();
    await expect(page.locator("[data-presenting=true]")).toBeVisible();
    expect(standing(stateOf(openMatch(await demoRecord(page))))).toHaveLength(8);
    const record = await playUntil(page, mouse(page), visitor === 2 ? isOver : threeHaveActed, demoRecord);
    seeds.add(record.dice.seed);
    const [, first] = eventsOf(record).filter(({ kind }) => /^(activated|attack-resolved)$/.test(kind));
    expect(first?.kind, "the first activation attacks").toBe("attack-resolved");
    if (visitor === 2)
      await page.getByRole("contentinfo").getByRole("button", { name: "Next player" }).click();
    else if (visitor < 5) {
      await button(page, "Next player").click();
      expect(await demoRecord(page), "an unfinished game asks first").toEqual(record);
      await button(page, "Clear the table").click();
    }
  }
  expect(seeds.size).toBe(5);

  const sentence = await turnSentence(page).innerText();
  const record = await demoRecord(page);
  await page.reload();
  await expect(turnSentence(page)).toHaveText(sentence, { useInnerText: true });
  expect(await demoRecord(page)).toEqual(record);
  await expect(page.locator("[data-presenting=true]")).toBeVisible();

  await page.goto("#/library/games");
  await expect(page.getByText("No game is in progress.")).toBeVisible();
  await page.goto("#/library/finished");
  await expect(page.getByText("No game has been finished yet.")).toBeVisible();
});

test("on a tablet on its side, the demo's extra button leaves the sentence room", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fixChance(page, 1);
  await page.goto("");
  await page.getByRole("button", { name: "Demo" }).click();
  await expect(card(page, "How to win")).toBeVisible();
  const bar = await page.getByRole("banner").boundingBox();
  await playUntil(page, mouse(page), ({ step }) => step.kind === "act", demoRecord);
  await expect(turnSentence(page)).toContainText("pick a target");
  expect(await page.getByRole("banner").boundingBox()).toEqual(bar);
});
