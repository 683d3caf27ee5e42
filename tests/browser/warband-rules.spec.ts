import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, expectAccessible } from "./table";

const link = readFileSync(new URL("../saves/warband-rules-link-1.txt", import.meta.url), "utf8").trim();

test("a warband brings its rules, offers to follow their edits, and plays by them", async ({ page }) => {
  const limits = page.getByRole("region", { name: "Limits" });
  const builtFor = page.getByLabel("Built for");
  await page.goto(`./${link}`);
  await expect(page.getByText("43 points · Rules: Club night")).toBeVisible();
  await button(page, "Save to the library").click();
  await expect(builtFor).toContainText("Club night (its own copy)");

  await builtFor.selectOption("author");
  await expect(limits).toContainText("These rules have no class called “Cave-troll”.");
  await builtFor.selectOption("own copy");

  await button(page, "Open a copy in the workshop").click();
  await page.getByLabel("Name of these rules").fill("Club day");
  await page
    .getByLabel(/^Surcharge/)
    .last()
    .fill("3");
  await page.goBack();
  await expect(limits).toContainText("Points 43");
  await expectAccessible(page);
  await button(page, "Follow the library’s rules").click();
  await expect(limits).toContainText("Points 49");

  await button(page, "Play").click();
  await expect(page.getByRole("region", { name: "First side" })).toContainText("49 points");
  await expect(page.getByRole("button", { name: /^Start/ })).toBeEnabled();
});
