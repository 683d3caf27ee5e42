import { expect, test } from "./fixtures";
import { writeSmallRules } from "./small-rules";
import { button, card, expectAccessible } from "./table";

test("the strongest list of a set of rules is found, saved with them, and played", async ({ page }) => {
  const answer = card(page, "Break my rules");
  await writeSmallRules(page);
  await button(page, "Options").click();
  await page.getByLabel(/^Quick/).check();
  await button(page, "Break my rules").click();
  await expect(answer).toContainText("whoever picks the edge scores", { timeout: 100_000 });
  await expect(answer).toContainText(/never worth taking/i);
  await answer.getByText("Class by class").click();
  await expect(answer.getByRole("listitem")).toHaveCount(10);
  await expectAccessible(page);

  await button(page, "Hide answer").click();
  await expect(answer).toBeHidden();
  await button(page, "Show answer").click();
  const last = answer.getByRole("radiogroup").locator("label").last();
  await last.click();
  const name = await last.innerText();
  await answer.getByRole("button", { name: "Save" }).click();
  await expect(answer).toContainText(`In your library as “${name}”`);
  await answer.getByRole("button", { name: "Play this" }).click();
  await expect(card(page, "First side").getByLabel("Warband").locator(":checked")).toHaveText(name);
  await expect(card(page, "First side")).toContainText("Built for “Duel”, which this game follows.");
  await expect(page.getByRole("button", { name: /^Start/ })).toBeEnabled();
});
