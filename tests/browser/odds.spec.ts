import { expect, test } from "./fixtures";
import { expectAccessible } from "./table";

test("the calculator gives exact odds, spends Fate, and explains an attack that can't be made", async ({
  page,
}) => {
  await page.goto("./#/odds");
  const attacker = page.getByRole("region", { name: "Attacker" });
  const target = page.getByRole("region", { name: "Target", exact: true });
  const odds = page.getByRole("region", { name: "Odds" });
  const kills = odds.getByRole("definition").first();
  const fate = page.getByRole("textbox", { name: "Fate" });

  await attacker.getByLabel("Class").selectOption("Soldier");
  await attacker.getByRole("textbox", { name: "Might" }).fill("1");
  await target.getByRole("textbox", { name: "Might" }).fill("1");
  await page.getByRole("combobox", { name: "Attack" }).selectOption("Shooting");
  await page.getByRole("combobox", { name: "Dice" }).selectOption("1 die");
  await fate.fill("0");
  await expect(odds.getByRole("status")).toContainText("Shoot: needs 4+");
  await expect(kills).toHaveText("50%");

  await page.getByLabel("Target in cover").check();
  await expect(kills).toHaveText("33.3%");

  // With Fate to spare, only a natural 1 that is rerolled to a 1 misses.
  await fate.fill("9");
  await expect(kills).toHaveText("97.2%");
  await odds.getByText("As a table").last().click();
  await expect(odds.getByRole("row", { name: "0 33.3% 33.3%" })).toBeVisible();
  await expectAccessible(page);

  await fate.fill("99");
  await expect(page.getByRole("alert")).toContainText("Type a whole number from 0 to 15");

  await target.getByLabel("Class").selectOption("Drone");
  await page.getByLabel("Target defends").check();
  await expect(odds.getByRole("status")).toContainText("Drone can't defend");
  await expect(kills).toBeHidden();
});

test("the calculator follows a set of rules, and takes a game's own from its menu", async ({ page }) => {
  await page.goto("./#/odds");
  const rules = page.getByRole("combobox", { name: "Rules" });
  const target = page.getByRole("region", { name: "Target", exact: true }).getByLabel("Class");
  const odds = page.getByRole("region", { name: "Odds" });
  await rules.selectOption("Lucky blows");
  await expect(page.getByLabel("Critical hits")).toBeChecked();
  await rules.selectOption("Here be trolls");
  await target.selectOption("Troll");
  await page.reload();
  await expect(odds).toContainText("Strike: needs 3+");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("button", { name: "Quick game" }).first().click();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Attack calculator" }).click();
  await expect(rules.getByRole("option", { selected: true })).toHaveText("The game’s own rules");
  await expect(odds).toContainText("These rules have no Troll class.");
  await target.selectOption("Warrior");
  await expect(odds).toContainText("Strike: needs 3+");
});
