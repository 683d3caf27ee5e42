import type { Page } from "@playwright/test";
import { button } from "./table";

/** Opens the workshop on rules whose games are quick: one round, two fighters a side. */
export async function writeSmallRules(page: Page): Promise<void> {
  await page.goto("#/library/house-rules");
  await button(page, "New set of house rules").click();
  await page.getByLabel("Name of these rules").fill("Duel");
  for (const [option, value] of Object.entries({
    Rounds: "1",
    Points: "20",
    "Most fighters": "2",
    Shrines: "3",
  }))
    await page.getByRole("textbox", { name: option, exact: true }).fill(value);
}
