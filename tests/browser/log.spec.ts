import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { announced, battleLog, button, clickBoard, expectAccessible } from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("an activation is one line that opens, and the live log speaks all of it", async ({ page }) => {
  const cast = { a1: soldier(9, [12, 20]), b1: soldier(1, [12, 15]), b2: soldier(5, [3, 3]) };
  await openPosition(page, cast, { fate: { A: 0, B: 0 } }, [2, 6, 6]);
  await clickBoard(page, { x: 12, y: 20 });
  await expect(button(page, /^End activation/)).toBeVisible();
  await expect(button(page, /for 1 Fate/)).toHaveCount(0);
  await clickBoard(page, { x: 12, y: 15 });
  await page.keyboard.press("Space");

  const line = battleLog(page).locator("summary");
  await expect(line).toHaveText("a1 kills b1.");
  await expect(battleLog(page)).not.toContainText("Rolls");
  await expect(page.getByRole("log")).toContainText(/rolls 2 actions.*Rolls 6, 6.*b1 is killed/);

  await line.click();
  const roll = battleLog(page).getByText(/Rolls 6, 6/);
  const code = roll.getByRole("button", { name: "Read rule M26" });
  await page.mouse.move(0, 0);
  await expect(code).toHaveCSS("opacity", "0");
  await roll.hover();
  await expect(code).toHaveCSS("opacity", "1");
  await page.mouse.move(0, 0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(code).toBeFocused();
  await expect(code).toHaveCSS("opacity", "1");
  await expectAccessible(page, "[aria-label='Battle log']");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(roll).toHaveCount(0);

  await page.goto("#/");
  await button(page, "Quick grid game").click();
  await expect(page.getByTestId("terrain")).toContainText("Wall: it blocks movement and sight. At column");
  await expect(battleLog(page)).not.toContainText("Deployment");
  await page.keyboard.press("l");
  await expect(announced(page, "cursor")).toContainText(/(Cover|Wall) at column \d+, row \d+: /);
});
