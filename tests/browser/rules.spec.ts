import { expect, test } from "./fixtures";
import { expectAccessible } from "./table";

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
  await page.goto("#/new");
  await page.locator("summary", { hasText: "House rules" }).click();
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
