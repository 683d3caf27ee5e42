import type { Page } from "@playwright/test";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { announced, button, card, clickBoard, expectAccessible, storedRecord, storedState } from "./table";

/** The game's last activation, a point behind: a kill wins and anything else loses, whatever the weights. */
async function lastChance(page: Page): Promise<void> {
  const cast = {
    a1: soldier(5, [12, 20]),
    b1: soldier(3, [12, 10], { activated: true }),
    b2: soldier(5, [2, 2], { activated: true }),
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPosition(page, cast, { round: 4, fate: { A: 0, B: 1 } }, [5]);
  await clickBoard(page, { x: 12, y: 20 });
  await button(page, "Menu").click();
  const setting = page.getByRole("radiogroup", { name: "Tutor" });
  await expect(setting.getByLabel("Off")).toBeChecked();
  await setting.getByText("On").click();
  await page.keyboard.press("Escape");
  await announced(page, "tutor-on").waitFor({ state: "attached" });
}

test("the tutor warns before the dice, and the blunder can still be made and then put right", async ({
  page,
}) => {
  await lastChance(page);
  const played = async (): Promise<number> => (await storedRecord(page)).entries.length;
  const before = await played();
  await clickBoard(page, { x: 12, y: 10 });
  await page.keyboard.press("1");
  await button(page, "Roll 1 die").dblclick();
  await expect(card(page, "Tutor")).toContainText(/Before you attack b1 with 1 die.*\d+%.*wins in 100/);
  await expectAccessible(page);
  await button(page, "Think again").click();
  await expect(card(page, "Tutor")).toBeHidden();

  await page.keyboard.press("e");
  await expect(card(page, "Tutor")).toContainText("Before you end the activation");
  await page.reload();
  await announced(page, "tutor-on").waitFor({ state: "attached" });
  expect(await played()).toBe(before);
  await button(page, "End activation").click();
  await button(page, "Play it anyway").click();
  await expect.poll(async () => (await storedState(page)).step.kind).toBe("over");
});

test("play goes on when the tutor's worker won't start", async ({ page }) => {
  await page.route(/think\.worker/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "<html>" }),
  );
  await lastChance(page);
  await clickBoard(page, { x: 12, y: 22 });
  await expect(card(page, "Tutor")).toContainText("Play goes on without the tutor");
  expect((await storedState(page)).fighters[0]!.at!.y).toBeCloseTo(22, 1);
});
