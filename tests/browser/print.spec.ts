import type { Page } from "@playwright/test";
import { warbandCode } from "../../src/might/files/lists/link";
import { CLASS_NAMES } from "../../src/might/rules/classes";
import type { Recruit } from "../../src/might/rules/warband";
import { expect, test } from "./fixtures";
import { pagesOn } from "./paper";
import { button, expectAccessible } from "./table";

async function printSaved(page: Page, fighters: Recruit[]) {
  await page.goto(
    `./#/shared/${warbandCode({ name: "<i>Long</i> ".repeat(9), fighters, trait: "stealthy" })}`,
  );
  await button(page, "Save to the library").click();
  await expect(page).toHaveURL(/#\/warband\//);
  await page.goto(page.url().replace("#/warband/", "#/print/"));
  await expect(page.getByRole("list", { name: "Might track" })).toHaveCount(fighters.length);
}

test("a ready warband prints as cards with Might tracks, beside the rules", async ({ page }) => {
  await page.goto("./#/print/invaders");
  const track = (name: string) => page.getByRole("article").filter({ hasText: name }).getByRole("listitem");
  await expect(track("Overlord")).toHaveText(["25", "12", "6", "5", "4", "3", "2", "1", ""]);
  await expect(track("Demon Dog 2")).toHaveText(["5", "2", "1", ""]);
  await expect(page.getByRole("region", { name: "Quick reference" })).toContainText(
    "Score 1 VP for each Fate held at the end, and 2 for each enemy killed.",
  );
  await expectAccessible(page);
  expect(await pagesOn(page, "A4")).toBe(1);

  await page.goto("./#/print/lost");
  await expect(page.getByRole("heading", { name: "There is no such warband" })).toBeVisible();
});

test("sixteen fighters with long names fit one page, and more run on to a second", async ({ page }) => {
  const fighters = Array.from({ length: 20 }, (_, index) => ({
    name: `<b>Keeper</b> of the ${index}th Gate and Warden of the Western Marches`,
    class: CLASS_NAMES[index % CLASS_NAMES.length]!,
    might: 85 + index,
  }));
  await printSaved(page, fighters.slice(0, 16));
  await expect(page.getByRole("article").first().getByRole("heading")).toHaveText(fighters[0]!.name);
  expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")]).toEqual([1, 1]);

  await printSaved(page, fighters);
  await expect(page.getByText("takes more than one")).toBeVisible();
  expect(await pagesOn(page, "A4")).toBe(2);
});
