import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { eventsOf, expectFinalScore, isOver, playUntil, touch } from "./player";
import {
  button,
  card,
  expectAccessible,
  openFile,
  overflow,
  savedFile,
  SKIRMISH,
  storedState,
} from "./table";

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

/** The board is large and wholly on screen, and a finger can hit every button but the links to rules. */
async function expectFit(page: Page, leastBoard: number) {
  const board = page.getByTestId("board-surface");
  await expect.poll(async () => (await board.boundingBox())!.width).toBeGreaterThanOrEqual(leastBoard);
  await expect(board).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  const small = await page
    .getByRole("button", { name: /^(?!Read rule)/ })
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (each) => Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) < 36,
        )
        .map((each) => each.outerHTML),
    );
  expect(small).toEqual([]);
}

test("a game is finished by touch alone, with the tablet turned half-way", async ({ page }) => {
  await page.goto("./");
  await openFile(page, savedFile("touch", [], { setup: SKIRMISH }));
  const hands = await touch(page);
  await playUntil(page, hands, ({ step }) => step.kind === "act");
  await expectFit(page, 660);

  await hands.press(/^Fighters of Raiders/);
  await expectFit(page, 660);
  await expectAccessible(page);
  await hands.press(/^Hawk, /);
  await expect(card(page, "Inspected fighter").or(card(page, "Attack"))).toContainText("Hawk");
  await expect(button(page, /^Fighters of Raiders/)).toHaveAttribute("aria-expanded", "false");

  await playUntil(page, hands, ({ round, step }) => round === 2 && step.kind === "act");
  const before = await storedState(page);
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect(page.locator("[data-arrangement=upright]")).toBeVisible();
  await expectFit(page, 600);
  await expectAccessible(page);
  expect(await storedState(page)).toEqual(before);

  const record = await playUntil(page, hands, isOver);
  expect(eventsOf(record).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["moved", "attack-resolved"]),
  );
  await expectFinalScore(page, record);
});
