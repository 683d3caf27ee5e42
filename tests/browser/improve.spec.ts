import { expect, test } from "./fixtures";
import { writeSmallRules } from "./small-rules";
import { button, card, expectAccessible } from "./table";

test("a list is improved within its locks and models, saved beside the old one, and played", async ({
  page,
}) => {
  const answer = card(page, "Improve my list");
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await writeSmallRules(page);
  await button(page, "Build a warband").click();
  await field("Warband name").fill("Loners");
  await field("Name").fill("Pip");
  await field("Might").fill("21");
  await button(page, "Improve my list").click();
  await expect(page.getByRole("alert")).toContainText(/Only a legal list .* 1 over the limit of 20/);

  await field("Might").fill("1");
  await button(page, "Options").click();
  await page.getByLabel(/^Quick/).check();
  await page.getByLabel("One warband").check();
  await page.getByRole("checkbox", { name: /Pip/ }).check();
  await page.getByLabel("Only the models that I own").check();
  await field("Sniper").fill("1");
  await expectAccessible(page);
  await button(page, "Improve my list").dblclick();
  const found = answer.getByRole("group", { name: "The new list" });
  await expect(found.getByRole("row")).toHaveText([/Fighter/, /Pip.*1$/, /Sniper/], { timeout: 100_000 });
  await expect(answer.getByRole("listitem")).toHaveText(/Add 1 Sniper .*Worth \+/);
  await answer.getByRole("button", { name: "Save" }).click();
  await expect(answer).toContainText("In your library as “Loners (improved)”");

  await page.reload();
  await expect(card(page, "Limits")).toContainText("Points 1 ");
  await field("Might").fill("2");
  await expect(answer).toContainText("before your latest changes");
  await answer.getByRole("button", { name: "Play this" }).click();
  await expect(card(page, "First side")).toContainText(
    /Built for “Duel”, which this game follows.*Pip.*Sniper/,
  );
  await expect(page.getByRole("button", { name: /^Start/ })).toBeEnabled();
});

test("a ready warband's card improves a copy, which can be stopped and moved to Club rules", async ({
  page,
}) => {
  // Its workers never arrive, so it can't finish before it is stopped.
  await page.route(/lab\.worker/, () => undefined);
  await page.goto("#/library/warbands");
  await button(page, "Improve a copy").first().click();
  await button(page, "Stop").click();
  await expect(card(page, "Improve my list")).toContainText("Stopped");
  await page.reload();
  await expect(button(page, "Improve my list")).toBeEnabled();
  await page.getByLabel("Built for").selectOption("club");
  await expect(card(page, "Rules")).toContainText("the Might of its version for these rules");
  await expect(card(page, "Limits")).toContainText("Legal");
  await expect(button(page, "Stop")).toBeHidden();
});
