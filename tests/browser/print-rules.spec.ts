import type { Page } from "@playwright/test";
import { rulesCode } from "../../src/might/files/rules-link";
import { REWRITTEN } from "../might/words/rewritten";
import { expect, test } from "./fixtures";
import { pagesOn } from "./paper";
import { button, expectAccessible } from "./table";

const preview = (page: Page) => page.getByRole("dialog", { name: /^Print the/ });

test("rewritten rules are marked in the drawer and print on one page, and a battlefield prints as a map", async ({
  page,
}) => {
  await page.goto(`./#/shared-rules/${rulesCode({ name: "<i>Ours</i>", options: REWRITTEN })}`);
  await button(page, "Save to the library").click();
  await button(page, "Read rule H5").first().click();
  await expect(page.getByRole("article", { name: "M32 Damage" })).toContainText(
    /House rule The target loses 2 Might for each hit.*In place of: Author If any die hits/,
  );
  await button(page, "Print").click();
  await expect(preview(page).getByRole("heading", { name: "<i>Ours</i>" })).toBeVisible();
  await expect(preview(page)).toContainText("Deathzap's Super Simple Universal Skirmish Rules");
  await expectAccessible(page);
  expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")]).toEqual([1, 1]);
  await page.getByLabel("Full booklet").check();
  expect(await pagesOn(page, "A4")).toBeGreaterThan(5);

  await page.goto("./#/library/battlefields");
  await page.getByRole("listitem", { name: "Temple Meadow" }).getByRole("button", { name: "Print" }).click();
  await expect(preview(page).getByRole("columnheader", { name: "From west", exact: true })).toBeVisible();
  expect(await pagesOn(page, "A4")).toBe(1);
  await page.keyboard.press("Escape");
  await expect(preview(page)).toBeHidden();
});
