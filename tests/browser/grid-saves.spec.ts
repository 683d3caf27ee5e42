import { fileURLToPath } from "node:url";
import { writeItem } from "../../src/base/files/items";
import { HOUSE_RULES_FORMAT } from "../../src/might/files/items";
import { defaultOptions } from "../../src/might/rules/options";
import { expect, test } from "./fixtures";
import { button, expectAccessible } from "./table";

const sample = (name: string) => fileURLToPath(new URL(`../saves/${name}-1.json`, import.meta.url));

test("a grid game is continued from home, and shares the library with a Might game", async ({ page }) => {
  await page.goto("./");
  await button(page, "Quick grid game").click();
  await expect(button(page, /^Roll off/)).toBeVisible();
  const address = page.url();

  await page.goto("./#/");
  await page.reload();
  await expect(button(page, "Continue")).toHaveAccessibleDescription(
    /Grid game · Turn 1 · the roll-off is due/,
  );
  await expect(button(page, "New grid game")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Continue").click();
  await expect(page).toHaveURL(address);

  await page.goto("./#/library");
  const picker = page.locator("input[type=file]").first();
  await picker.setInputFiles([sample("game"), sample("grid-game"), sample("force"), sample("map")]);
  await expect(page.getByRole("dialog")).toContainText("Toll Bridge");
  await page.keyboard.press("Escape");
  const cards = page.getByRole("main").getByRole("listitem");
  await expect(cards).toHaveCount(3);
  await expect(cards.filter({ hasText: "Grid game" })).toHaveCount(2);
  await page.getByRole("link", { name: "Grid forces" }).click();
  await expect(page.getByRole("listitem", { name: "Bridge Watch" })).toBeVisible();
  const buffer = Buffer.from("3 Otters: speed 2, range 1, attack 3, defence 2, life 5");
  await picker.setInputFiles({ name: "otters.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog", { name: /force/ })).toContainText("Otter");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Grid maps" }).click();
  await expect(page.getByRole("listitem", { name: "Toll Bridge" })).toBeVisible();
});

test("house rules with missions are described in words, without the round that missions add", async ({
  page,
}) => {
  const options = defaultOptions("competitive");
  const buffer = Buffer.from(writeItem(HOUSE_RULES_FORMAT, { name: "Spies", options }));
  await page.goto("./#/library");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "spies.json", mimeType: "application/json", buffer });
  await expect(page.getByText(/^Missions:/)).toHaveText("Missions: Secret");
});
