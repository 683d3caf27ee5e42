import type { Page } from "@playwright/test";
import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { button, card, clickBoard, expectAccessible, pixelOf, storedState } from "./table";

const [ARCHER, TARGET] = [
  { x: 12, y: 16 },
  { x: 12, y: 10 },
];

/** A shot with three dice is lined up. */
async function aim(page: Page, might: number, fate: number, faces: number[]) {
  const cast = { a1: soldier(8, [12, 16]), b1: soldier(might, [12, 10]), b2: soldier(8, [3, 3]) };
  await openPosition(page, cast, { fate: { A: fate } }, [3, ...faces]);
  await clickBoard(page, ARCHER);
  await clickBoard(page, TARGET);
  await expect(button(page, /^Roll 3 dice/)).toBeVisible();
}

test("the page tells of the dice, then the kill, then the score", async ({ page }) => {
  await aim(page, 2, 0, [5, 5, 5]);
  await page.evaluate(() => {
    const score = () => document.body.textContent.match(/Fate · \d+ kill/g)!.join();
    const before = score();
    const told: string[] = [];
    new MutationObserver(() => {
      const text = document.body.textContent;
      // Until the roll, the odds speak of a kill.
      if (text.includes("Roll 3 dice")) return;
      const now = [
        document.querySelector("[data-tumbling=true]") && "rolling",
        text.includes("3 hits") && "hits",
        /kill(ed|s b1)|slain/.test(text) && "killed",
        score() !== before && "scored",
      ];
      told.push(now.filter(Boolean).join());
      sessionStorage.told = [...new Set(told.filter(Boolean))].join(" / ");
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  await button(page, /^Roll 3 dice/).click();
  await expect
    .poll(() => page.evaluate(() => sessionStorage.told))
    .toBe("rolling / hits / hits,killed / hits,killed,scored");
});

test("Space in mid-roll only skips, and on a phone the dice and Fate leave both fighters clear", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await aim(page, 8, 2, [3, 2, 1]);
  await page.evaluate(() => {
    for (const _ of [1, 2])
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true, cancelable: true }),
      );
  });
  expect((await storedState(page)).step.kind).toBe("attack-roll");
  const tray = card(page, "Attack roll");
  await expect(tray).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = (await tray.boundingBox())!;
  const board = (await page.getByTestId("board").boundingBox())!;
  expect(y).toBeGreaterThanOrEqual(board.y);
  expect(y + height).toBeLessThanOrEqual(board.y + board.height + 1);
  for (const at of [ARCHER, TARGET]) {
    const [across, down] = await pixelOf(page, at);
    expect(Math.max(x - across, across - x - width, y - down, down - y - height)).toBeGreaterThan(10);
  }
  await expect(button(page, /^Accept/)).toHaveCount(1);
  await expectAccessible(page);
  await tray.getByRole("button", { name: /^\+1 to die 1/ }).click();
  // The Fate that is left can change nothing, so the roll stands.
  await expect(card(page, "Last roll")).toContainText("1 hit: Might 8 → 4");
});

test("asked only about sure spends, a gamble does not pause play", async ({ page }) => {
  await aim(page, 8, 2, [1, 1, 1]);
  await button(page, /^Roll 3 dice/).click();
  await expect(card(page, "Attack roll")).toBeVisible();
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Sure" }).check();
  await page.reload();
  await button(page, "Take back").click();
  await clickBoard(page, TARGET);
  await button(page, /^Roll 3 dice/).click();
  await expect(card(page, "Last roll")).toContainText("No hits");
  expect((await storedState(page)).step.kind).toBe("activate");
});

test("a drag lands the action die at once, and the cards follow the drag when it pauses", async ({
  page,
}) => {
  await openPosition(page, { a1: soldier(8, [12, 16]), b1: soldier(8, [12, 4]) }, {}, [4]);
  const [x, y] = await pixelOf(page, ARCHER);
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector("[data-tumbling=true]")) sessionStorage.tumbled = "yes";
    }).observe(document.body, { subtree: true, childList: true }),
  );
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y);
  await expect(card(page, "Active fighter").getByRole("img", { name: "Die: 4" })).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.tumbled)).toBeUndefined();
  await page.mouse.move(...(await pixelOf(page, { x: 15, y: 16 })));
  await expect(page.getByTestId("actions")).toHaveText("2 left after this");
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("actions")).toHaveText("4 actions");
});
