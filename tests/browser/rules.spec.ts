import type { Locator, Page } from "@playwright/test";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { battleLog, button, clickBoard, expectAccessible, notice } from "./table";

test("the rules page can be searched, and one rule leads to another", async ({ page }) => {
  await page.goto("#/rules");
  await expect(page.getByText("Super Simple Universal Skirmish Rules")).toBeVisible();
  await expectAccessible(page);

  const search = page.getByRole("searchbox", { name: "Search the rules" });
  await search.fill("<b>catapult");
  await expect(page.getByText("No rule mentions “<b>catapult”.")).toBeVisible();
  await search.fill("snipers ignore ranged");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("button", { name: "Read rule M22" }).click();
  const cover = page.getByRole("article", { name: "M22 Cover" });
  await expect(cover).toBeFocused();
  await expect(cover.getByRole("img")).toBeInViewport();

  await page.getByRole("link", { name: "Home" }).click();
  await expect(page).toHaveURL(/#\/$/);
});

test("a link opens the drawer at its rule, and Escape gives the focus back", async ({ page }) => {
  await page.goto("#/workshop");
  await page.getByRole("button", { name: "New set of house rules" }).click();
  const drawer = page.getByRole("complementary", { name: "Rules" });
  const link = page.getByRole("button", { name: "Read rule M28" }).first();
  await expect(drawer).toBeHidden();

  await link.press("Enter");
  const fury = drawer.getByRole("article", { name: "M28 Fury" });
  await expect(fury).toHaveAttribute("aria-current", "true");
  await expect(fury).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page, "aside[aria-label=Rules] :is(header, input, [aria-current=true])");

  // The page behind stays live, and a link wins over a search.
  await drawer.getByRole("searchbox").fill("shrine");
  await expect(fury).toBeHidden();
  await link.press("Enter");
  await expect(fury).toBeInViewport({ ratio: 0.9 });

  await page.keyboard.press("Escape");
  await expect(drawer).toBeHidden();
  await expect(link).toBeFocused();

  await link.press("Enter");
  await drawer.getByRole("button", { name: "Close the rules" }).click();
  await expect(drawer).toBeHidden();
});

/** Follows a link to a rule of this book, which must open clear of the board. */
async function lookUp(page: Page, where: Locator, book: string) {
  const link = where.getByRole("button", { name: new RegExp(`^Read rule ${book}`) }).last();
  const rule = await link.textContent();
  await link.click();
  const drawer = page.getByRole("complementary", { name: "Rules" });
  await expect(drawer.locator("[aria-current=true] h4")).toContainText(`${rule} `);
  await expect(drawer.locator("[aria-current=true] h4")).toBeInViewport();
  const rules = (await drawer.boundingBox())!;
  const board = (await page.getByTestId("board-surface").boundingBox())!;
  const [left, right] = [rules.x + rules.width <= board.x, rules.x >= board.x + board.width];
  expect(left || right || rules.y >= board.y + board.height, "the board is not covered").toBe(true);
  await page.keyboard.press("Escape");
}

test("log lines and refusals open their rule beside the board, in both games and with missions", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPosition(
    page,
    { a1: soldier(9, [12, 20]), b1: soldier(8, [12, 4], { activated: true }) },
    {
      round: 2,
      options: { missions: "themed" },
      missions: { A: [{ name: "sabotage" }], B: [{ name: "no-quarter" }] },
      shrines: [[12, 19]],
    },
    [3],
  );
  await clickBoard(page, { x: 12, y: 4 });
  await lookUp(page, notice(page), "M");
  await clickBoard(page, { x: 12, y: 20 });
  await button(page, /^End activation/).click();
  await page.setViewportSize({ width: 1024, height: 768 });
  await lookUp(page, battleLog(page), "S");

  await page.goto("#/");
  await button(page, "Quick grid game").click();
  await page.setViewportSize({ width: 768, height: 1024 });
  await lookUp(page, battleLog(page), "G");
});
