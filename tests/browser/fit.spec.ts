import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { soldier } from "../might/rules/position";
import { nextFrames } from "./board";
import { openAtPicking, openPosition } from "./position";
import { button, card, openFile, overflow, pixelOf, savedFile, storedRecord } from "./table";
import { eventsOf, mouse, playUntil, touch } from "./player";

/** Runs in the page: the controls and instructions that are out of view or covered, and a sentence that is cut off. */
function hidden(): string[] {
  const needed = document.querySelectorAll(
    "[data-arrangement] :is(button, label, [data-testid=task]):not(li *, [aria-label='Battle log'] *, [aria-label^='Read rule'])",
  );
  const lost = [...needed].filter((each) => {
    if (!each.checkVisibility()) return false;
    const { x, y, width, height } = each.getBoundingClientRect();
    return [0.15, 0.5, 0.85].some(
      (down) => !each.contains(document.elementFromPoint(x + width / 2, y + height * down)),
    );
  });
  const sentence = document.querySelector("[data-testid=turn] > span")!;
  if (sentence.scrollHeight > sentence.clientHeight + 3) lost.push(sentence);
  return lost.map((each) => each.getAttribute("aria-label") ?? each.textContent);
}

/** Gives a check that nothing is hidden, and that the board has had only one box since now, even for a frame. */
async function watchFit(page: Page, byTouch: boolean) {
  const boxes = await page.getByTestId("board").evaluateHandle((board) => {
    const seen = new Set<string>();
    (function note() {
      seen.add(JSON.stringify(board.getBoundingClientRect()));
      if (board.isConnected) requestAnimationFrame(note);
    })();
    return seen;
  });
  return async (when: string) => {
    await expect.poll(() => page.evaluate(hidden), when).toEqual([]);
    expect(await boxes.evaluate((seen) => [...seen]), when).toHaveLength(1);
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    if (byTouch) await expect(page.locator("body")).not.toContainText(/click|keys:/i, { useInnerText: true });
  };
}

/** Each lesson's board, and where the target of each of its attacks stands, by the step that asks for it. */
const LESSONS: { id: string; size: number; steps: number; targets: Record<number, [number, number]> }[] = [
  { id: "cover", size: 24, steps: 2, targets: { 1: [13, 9.3] } },
  { id: "fate", size: 24, steps: 6, targets: { 3: [17, 7] } },
  { id: "winning", size: 24, steps: 3, targets: { 1: [16, 9] } },
  { id: "grid", size: 10, steps: 4, targets: { 3: [6.5, 3.5] } },
];

for (const [width, height, hasTouch] of [
  [1366, 768, false],
  [1280, 593, false],
  [768, 1024, true],
  [390, 844, true],
] as const) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch, contextOptions: { reducedMotion: "reduce" } });

    test("the board stays still and nothing needed is hidden", async ({ page }) => {
      for (const { id, size, steps, targets } of LESSONS) {
        await page.goto(`./#/learn/${id}`);
        await expect(page.getByRole("img", { name: /^0 of \d+ steps/ })).toBeVisible();
        const fits = await watchFit(page, hasTouch);
        for (let step = 0; step < steps; step++) {
          await expect(page.locator(`[aria-label^="${step} of "]`)).toBeAttached();
          await expect(page.getByTestId("task")).toBeVisible();
          await fits(`${id}, step ${step}`);
          const target = targets[step];
          if (target) {
            const pixel = await pixelOf(page, { x: target[0], y: target[1] }, size);
            await (hasTouch ? page.touchscreen.tap(...pixel) : page.mouse.click(...pixel));
            await expect(button(page, /^Roll (\d|the)/)).toBeVisible();
            await fits(`${id}, the tray`);
          }
          await button(page, "Show me").dispatchEvent("click");
        }
      }

      await openAtPicking(page, "picks", "competitive");
      await page
        .getByRole("dialog")
        .getByRole("button", { name: /Wardens/ })
        .click();
      let fits = await watchFit(page, hasTouch);
      await expect(card(page, "Pick missions").getByRole("checkbox")).toHaveCount(6);
      for (const name of [/^Claim/, /^Assassin/]) await page.getByRole("checkbox", { name }).check();
      await fits("picking missions");

      await page.goto("./");
      await openFile(page, savedFile("fit", []));
      fits = await watchFit(page, hasTouch);
      const hands = hasTouch ? await touch(page) : mouse(page);
      const checked = {
        ...hands,
        async press(name: RegExp) {
          await fits(`before ${name.source}`);
          await hands.press(name);
        },
      };
      await playUntil(
        page,
        checked,
        ({ fighters }) => fighters.filter(({ activated }) => activated).length > 2,
      );
      await fits("after three activations");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the view follows the action between gestures, and a tap can add a waypoint", async ({ page }) => {
    await openPosition(
      page,
      { a1: soldier(5, [5, 20]), b1: soldier(5, [6, 16]) },
      { shrines: [[20, 4]] },
      [2],
    );
    const scale = async () =>
      (await pixelOf(page, { x: 1, y: 0 }))[0] - (await pixelOf(page, { x: 0, y: 0 }))[0];
    const tap = async (x: number, y: number) => page.touchscreen.tap(...(await pixelOf(page, { x, y })));
    const whole = await scale();
    await expect(page.getByRole("group", { name: "Battle log" })).toBeInViewport();

    const screen = await page.context().newCDPSession(page);
    const [x, y] = await pixelOf(page, { x: 5, y: 20 });
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 25, y }] });
    await expect(card(page, "Active fighter")).toBeVisible();
    await nextFrames(page);
    expect(await scale()).toBe(whole);
    await screen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await expect.poll(scale).toBeGreaterThan(whole * 1.5);

    await button(page, "Add a waypoint").tap();
    await tap(6.2, 20);
    await expect(card(page, "Waypoints")).toContainText("1 waypoint");
    await button(page, "Fit the board").tap();
    await tap(6.2, 21.2);
    await expect(card(page, "Waypoints")).toBeHidden();
    const moved = eventsOf(await storedRecord(page)).find((event) => event.kind === "moved");
    expect(moved?.path).toHaveLength(3);
    expect(await scale()).toBe(whole);
  });
});
