import type { Page } from "@playwright/test";
import { distance, type Point } from "../../src/base/geometry/point";
import { stateOf } from "../../src/base/match/match";
import { radiusOf } from "../../src/might/rules/classes";
import { fighterOf, standing } from "../../src/might/rules/fighters";
import { crowdedGame } from "../bench/crowd";
import { after } from "../might/files/played";
import { countRedraws, nextFrames, openGame } from "./board";
import { expect, test } from "./fixtures";
import { button, expectAccessible, pixelOf, storedRecord, storedState } from "./table";

const { match, fighter } = crowdedGame();
const active = after(match, { kind: "activate", fighter: fighter.id });
const MIDDLE = { x: 12, y: 12 };
/** Open ground within the fighter's reach. */
const GOAL = { x: 13.5, y: 13 };

const surface = async (page: Page) => (await page.getByTestId("board-surface").boundingBox())!;
const placeOf = async (page: Page) => fighterOf(await storedState(page), fighter.id).at!;
const layer = (page: Page, index: number) => page.getByTestId("board").locator("canvas").nth(index);

async function expectZoom(page: Page, fitted: { width: number }, factor: number) {
  await expect.poll(async () => (await surface(page)).width / fitted.width).toBeCloseTo(factor, 1);
}

/** The mean grey and opacity, from 0 to 255, of a layer on a circle of the board. */
async function toneOn(page: Page, index: number, centre: Point, radius: number) {
  const [x, y] = await pixelOf(page, centre);
  const reach = (radius * (await surface(page)).width) / 24;
  return layer(page, index).evaluate(
    (canvas: HTMLCanvasElement, circle) => {
      const { left, top } = canvas.getBoundingClientRect();
      const tone = { grey: 0, opacity: 0 };
      for (let step = 0; step < 32; step++) {
        const across = circle.x - left + circle.reach * Math.cos((step * Math.PI) / 16);
        const down = circle.y - top + circle.reach * Math.sin((step * Math.PI) / 16);
        const [red, green, blue, alpha] = canvas.getContext("2d")!.getImageData(across, down, 1, 1).data;
        tone.grey += (0.2126 * red! + 0.7152 * green! + 0.0722 * blue!) / 32;
        tone.opacity += alpha! / 32;
      }
      return tone;
    },
    { x, y, reach },
  );
}

/** Sets down, moves or lifts fingers. Each call names all that are then on the screen. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: "touchStart" | "touchMove" | "touchEnd", ...pixels: (readonly [number, number])[]) => {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: pixels.map(([x, y], id) => ({ x, y, id })),
    });
    await nextFrames(page);
  };
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await openGame(page, active);
});

test("grabbed by its rim at any zoom, a base lands where it was previewed, and no terrain is redrawn", async ({
  page,
}) => {
  const fitted = await surface(page);
  const rim = radiusOf(fighter) * 0.9;
  const redraws = await countRedraws(page);
  for (const factor of [1, Math.SQRT2, 2]) {
    await expectZoom(page, fitted, factor);
    await page.mouse.move(...(await pixelOf(page, { x: fighter.at.x + rim, y: fighter.at.y })));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, { x: GOAL.x + rim, y: GOAL.y })), { steps: 4 });
    await nextFrames(page);
    expect((await toneOn(page, -1, GOAL, rim)).opacity, "the ghost").toBeGreaterThan(215);
    await page.mouse.up();
    expect(distance(await placeOf(page), GOAL)).toBeLessThan(0.05);
    await button(page, /^Undo/).click();
    if (factor === 1) {
      const { terrain, others } = await redraws();
      expect(terrain).toBe(0);
      expect(others).toBeGreaterThan(3);
    }
    await page.keyboard.press("+");
  }
  expect((await redraws()).terrain, "zooming redraws it").toBeGreaterThan(0);
});

test("a scroll or a drag of the ground pans a zoomed board, and never a fitted one", async ({ page }) => {
  const fitted = await surface(page);
  const record = await storedRecord(page);
  const [x, y] = await pixelOf(page, GOAL);
  async function scrollAndDrag() {
    await page.mouse.move(x, y);
    await page.mouse.wheel(30, 40);
    await page.mouse.down();
    await page.mouse.move(x - 50, y - 20, { steps: 5 });
    await page.mouse.up();
    await nextFrames(page);
  }
  await scrollAndDrag();
  expect(await surface(page)).toEqual(fitted);

  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expectZoom(page, fitted, 2.1);
  const [heldX, heldY] = await pixelOf(page, GOAL);
  expect(Math.hypot(heldX - x, heldY - y)).toBeLessThan(2);
  await scrollAndDrag();
  const [pannedX, pannedY] = await pixelOf(page, GOAL);
  expect([pannedX - heldX, pannedY - heldY].map(Math.round)).toEqual([-80, -60]);
  expect(await storedRecord(page)).toEqual(record);
  await expectAccessible(page);

  await page.keyboard.press("0");
  await expect.poll(() => surface(page)).toEqual(fitted);
  await button(page, "Zoom in").click();
  await expectZoom(page, fitted, Math.SQRT2);
  await button(page, "Zoom out").click();
  await expect.poll(() => surface(page)).toEqual(fitted);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("two fingers leave a fitted board alone until they pinch, and then pan it", async ({ page }) => {
    const touch = await fingersOn(page);
    const fitted = await surface(page);
    const record = await storedRecord(page);
    const [x, y] = await pixelOf(page, MIDDLE);
    await touch("touchStart", [x - 50, y - 60], [x + 50, y - 60]);
    await touch("touchMove", [x - 54, y], [x + 54, y]);
    expect(await surface(page)).toEqual(fitted);
    await touch("touchMove", [x - 108, y], [x + 108, y]);
    await expectZoom(page, fitted, 2);
    await touch("touchMove", [x - 108, y + 40], [x + 108, y + 40]);
    await touch("touchEnd");
    expect((await pixelOf(page, MIDDLE))[1] - y).toBeCloseTo(40, 0);
    expect(await storedRecord(page)).toEqual(record);
  });

  test("a touch on a fighter drags it, even when zoomed, and a second finger cancels at no cost", async ({
    page,
  }) => {
    const touch = await fingersOn(page);
    const fitted = await surface(page);
    await page.keyboard.press("+");
    await expectZoom(page, fitted, Math.SQRT2);
    const zoomed = await surface(page);
    const record = await storedRecord(page);
    const [from, to] = [await pixelOf(page, fighter.at), await pixelOf(page, GOAL)];
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchStart", to, [to[0] + 90, to[1]]);
    await touch("touchEnd");
    expect(await storedRecord(page)).toEqual(record);

    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
    expect(distance(await placeOf(page), GOAL)).toBeLessThan(0.05);
    expect(await surface(page)).toEqual(zoomed);
  });
});

test("every layer follows a change of pixel ratio mid-game", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const ratios = () =>
    page
      .getByTestId("board")
      .locator("canvas")
      .evaluateAll((all: HTMLCanvasElement[]) => [
        ...new Set(all.map((each) => each.width / each.clientWidth)),
      ]);
  for (const [deviceScaleFactor, media] of [
    [2, "screen"],
    [1, ""],
  ] as const) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 1366,
      height: 768,
      deviceScaleFactor,
      mobile: false,
    });
    // An emulated ratio fires no media query until some other feature changes.
    await session.send("Emulation.setEmulatedMedia", { media });
    await expect.poll(ratios).toEqual([deviceScaleFactor]);
  }
});

test("the sides are plain in greyscale", async ({ page }) => {
  const greys = { A: [] as number[], B: [] as number[] };
  for (const each of standing(stateOf(active)))
    greys[each.side].push((await toneOn(page, 1, each.at, radiusOf(each) * 0.7)).grey);
  expect(Math.min(...greys.A) - Math.max(...greys.B)).toBeGreaterThan(25);
});
