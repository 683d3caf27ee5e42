import { READY_PUZZLES } from "../../src/might/content/puzzles/puzzles";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { playAnswer } from "./puzzle";
import { button, card, clickBoard, expectAccessible, fixChance, overflow } from "./table";

test.beforeEach(async ({ page }) => {
  await fixChance(page, 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
});

test("a puzzle is failed, then solved by hand, and stays solved", async ({ page }) => {
  const [first, second] = [READY_PUZZLES[0]!, READY_PUZZLES[1]!];
  await page.goto("./#/learn/puzzles");
  await expect(page.getByText("0 of 30 solved")).toBeVisible();
  await page.getByRole("link", { name: "Start with puzzle 1" }).click();
  await expect(card(page, "Puzzle")).toContainText(first.title);

  await button(page, "End activation").dblclick();
  await expect(card(page, "Verdict")).toContainText(/Not the best plan.*\d+ wins in 100/);
  await button(page, "Try again").click();
  await playAnswer(page, first);
  await expect(card(page, "Verdict").getByRole("heading")).toHaveText("Solved");
  await expectAccessible(page);

  await button(page, "Next puzzle").click();
  await expect(card(page, "Puzzle")).toContainText(second.title);
  await page.getByRole("link", { name: "Puzzles" }).click();
  await page.reload();
  await expect(page.getByText("1 of 30 solved")).toBeVisible();
  await expect(page.getByRole("link", { name: `1. ${first.title}` })).toContainText("Solved");
  await expectAccessible(page);
});

test("on a phone, an answer that was shown earns no mark", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`./#/puzzle/${READY_PUZZLES[0]!.id}`);
  await button(page, "End activation").click();
  await button(page, "Show the answer").click();
  await expect(card(page, "Puzzle")).toContainText("The answer");
  await playAnswer(page, READY_PUZZLES[0]!);
  await expect(card(page, "Verdict")).toContainText("That is the plan");
  await page.goto("./#/puzzle/nothing");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByText("0 of 30 solved")).toBeVisible();
  expect((await overflow(page)).x).toBe(0);
});

test("a mistake from a review joins the puzzles, and can be put right and removed", async ({ page }) => {
  const cast = { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 8], { activated: true }) };
  await openPosition(page, cast, { round: 4, fate: { A: 0, B: 0 } }, [1]);
  await clickBoard(page, { x: 12, y: 14 });
  await button(page, "End activation").click();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .toContain("progress/mistake");

  await page.goto("./#/learn/puzzles");
  const own = card(page, "Your own mistakes");
  await own.getByRole("link", { name: "a1, last round" }).click();
  await expect(card(page, "Puzzle")).toContainText("The last round, and it is 0 all");
  await clickBoard(page, { x: 12, y: 8 });
  await button(page, "Roll 1 die").click();
  await button(page, "All puzzles").click();
  await expect(own).toContainText("1 of 1 put right");
  await button(page, "Remove a1").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(own.getByRole("link")).toHaveCount(0);
});
