import type { Page } from "@playwright/test";
import { QUICK_SETUP } from "../../src/might/content/setup";
import type { Warband } from "../../src/might/rules/warband";
import { expect, test } from "./fixtures";
import { mouse, playUntil } from "./player";
import { button, expectAccessible, openFile, overflow, savedFile, turnSentence } from "./table";

function horde(name: string): Warband {
  return {
    name,
    fighters: Array.from({ length: 16 }, () => ({ name: `${name} guard`, class: "soldier", might: 6 })),
  };
}

const CROWD = { ...QUICK_SETUP, warbands: { A: horde("Northern"), B: horde("Southern") } };

/** Notes the size at which each Might of 6 is painted. A bare 6 is otherwise only a namesake's tag. */
function watchBadges(page: Page) {
  return page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (text === "6" && this.fillStyle === "#ffffff") {
        const size = (Number(/([\d.]+)px/.exec(this.font)![1]) * this.getTransform().a) / devicePixelRatio;
        document.documentElement.dataset.badge = String(size);
      }
      fillText.call(this, text, x, y);
    };
  });
}

const badgeSize = (page: Page) => page.evaluate(() => Number(document.documentElement.dataset.badge));

/** The smallest type, in pixels, of any visible text under the selector that matches the pattern. */
function leastType(page: Page, selector: string, pattern: RegExp) {
  return page.locator(selector).evaluateAll((elements, wanted) => {
    const sizes = elements
      .filter((element) => element.checkVisibility() && !element.closest(".unseen, kbd"))
      .filter(({ childNodes }) =>
        [...childNodes].some((node) => node instanceof Text && wanted.test(node.data)),
      )
      .map((element) => parseFloat(getComputedStyle(element).fontSize));
    return sizes.length > 0 ? Math.min(...sizes) : 0;
  }, pattern);
}

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
]) {
  test(`presenter mode fits 16 against 16 at ${viewport.width} by ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await watchBadges(page);
    await page.goto("./");
    await openFile(page, savedFile("crowd", [], { setup: CROWD }));
    await expect.poll(() => badgeSize(page)).toBeLessThan(16);
    await page.keyboard.press("p");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await expect.poll(() => badgeSize(page)).toBeGreaterThanOrEqual(16);
    await playUntil(page, mouse(page), ({ step }) => step.kind === "attack-roll");

    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    await expect(page.getByRole("complementary", { name: "Rosters" }).getByRole("listitem")).toHaveCount(0);
    for (const whole of [page.getByTestId("board-surface"), turnSentence(page), button(page, /^Accept/)])
      await expect(whole).toBeInViewport({ ratio: 1 });
    expect((await page.getByTestId("board-surface").boundingBox())!.width).toBeGreaterThan(
      viewport.height - 110,
    );
    expect(await leastType(page, "[data-testid=turn] *", /\w/)).toBeGreaterThanOrEqual(24);
    await button(page, /^Accept/).click();
    const dice = await page
      .getByRole("img", { name: /^Die/ })
      .evaluateAll((all) => all.map((die) => die.clientHeight));
    expect(dice.length).toBeGreaterThan(0);
    expect(Math.min(...dice)).toBeGreaterThanOrEqual(24);
    await button(page, /^Fighters of Northern/).click();
    await expect(
      page.getByRole("complementary", { name: "Rosters" }).getByRole("listitem").last(),
    ).toBeInViewport();
    expect(await leastType(page, "aside *", /Might|\d/)).toBeGreaterThanOrEqual(16);
    await expectAccessible(page);
  });
}

test("presenter mode lasts from one game to the next, until it is stopped", async ({ page }) => {
  await page.goto("./");
  await button(page, "Quick game").click();
  await button(page, "Menu").click();
  await button(page, "Presenter mode").click();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Quick game").click();
  await expect(turnSentence(page)).toHaveCSS("font-size", "24px");
  await button(page, "Menu").click();
  await button(page, "Stop presenting").click();
  await expect(turnSentence(page)).toHaveCSS("font-size", "16px");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});
