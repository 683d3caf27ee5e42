import { setTimeout as rest } from "node:timers/promises";
import { soldier, warrior } from "../might/rules/position";
import { countRedraws } from "./board";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { announced, button, card, pixelOf } from "./table";

test("threats follow the ghost, and a table left alone draws nothing", async ({ page }) => {
  const cast = { a1: soldier(8, [12, 20]), b1: warrior(8, [12, 11]), b2: warrior(8, [2, 2]) };
  const started = page.waitForEvent("worker", (worker) => worker.url().includes("bands.worker"));
  await openPosition(page, cast, {}, [6]);
  const threats = announced(page, "threats");
  await page.keyboard.press("x");
  await expect(button(page, /^Threats/)).toHaveAttribute("aria-pressed", "true");
  await expect(threats).toHaveText("a1 is threatened by b1");
  // The page would answer for a worker that had failed, so ask the worker itself.
  expect(await (await started).evaluate(() => typeof self.onmessage)).toBe("function");
  await page.mouse.move(...(await pixelOf(page, { x: 12, y: 20 })));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, { x: 19, y: 22 })), { steps: 3 });
  await expect(threats).toHaveText("No threats");
  await page.mouse.move(...(await pixelOf(page, { x: 6, y: 12 })), { steps: 3 });
  await expect(threats).toHaveText(/^a1 is threatened by b\d and b\d$/);
  await page.mouse.up();
  await page.mouse.move(...(await pixelOf(page, { x: 12, y: 11 })));
  await expect(card(page, "Inspected fighter")).toContainText("Reach and strike a1");

  // The trail, the bands, the threats and a tooltip are all on show, and the slide may still be running.
  const redraws = await countRedraws(page);
  const frames = await page.evaluateHandle(() => {
    const asked = { count: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => (asked.count++, request(frame));
    return asked;
  });
  const drawn = async () => JSON.stringify([await redraws(), await frames.jsonValue()]);
  async function isStill() {
    const before = await drawn();
    await rest(1000);
    // An animation that is tied to scrolling always counts as running, but the clock does not drive it.
    const running = await page.evaluate(
      () =>
        document
          .getAnimations()
          .filter(({ playState, timeline }) => playState === "running" && timeline === document.timeline)
          .length,
    );
    return running === 0 && (await drawn()) === before;
  }
  await expect.poll(isStill, { timeout: 20_000 }).toBe(true);

  const { others } = await redraws();
  await button(page, /^Threats/).click();
  await expect(threats).toBeHidden();
  await expect.poll(async () => (await redraws()).others).toBeGreaterThan(others);
});
