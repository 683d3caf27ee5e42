import { seatsOf } from "../../src/match/seats";
import { expect, test } from "./fixtures";
import { button, card, fixChance, openFile, savedFile, SKIRMISH, storedRecord, turnSentence } from "./table";

test("a game against Veteran is finished by hints, through an undo and a reload", async ({ page }) => {
  await fixChance(page, 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await openFile(page, savedFile("solo", [], { setup: SKIRMISH }));
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Raiders" }).getByText("Veteran").click();
  await page.keyboard.press("Escape");

  const plans = page.getByRole("log").getByText("Plan:");
  async function playOn() {
    await expect(turnSentence(page)).not.toContainText("the computer");
    const sentence = await turnSentence(page).innerText();
    if (/Victory|A draw/.test(sentence)) return false;
    if (sentence.includes("Roll off to")) {
      await button(page, "Roll off").click();
      return true;
    }
    if (!(await card(page, "Hint").isVisible())) await page.keyboard.press("h");
    await expect(card(page, "Hint")).toContainText("Veteran would");
    await button(page, "Play it").click();
    return true;
  }

  // Counted only once the computer has finished, so that the last move is certainly its own.
  do {
    await playOn();
    await expect(turnSentence(page)).not.toContainText("the computer");
  } while ((await plans.count()) === 0);
  await page.keyboard.press("z");
  await expect(card(page, "Computer")).toContainText("Paused");
  await expect(button(page, "Undo back to my move")).toBeVisible();

  // It has a choice to make when the page comes back.
  await page.reload();
  while (await playOn());
  await expect(plans.first()).toBeAttached();
  expect(seatsOf(await storedRecord(page))).toEqual({ A: null, B: "veteran" });
});
