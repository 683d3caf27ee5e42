import type { Page } from "@playwright/test";
import { towards } from "../../src/base/geometry/point";
import { fighterOf, ready } from "../../src/might/rules/fighters";
import { expect, test } from "./fixtures";
import { mouse, playUntil } from "./player";
import { button, clickBoard, expectAccessible, fixChance, storedState } from "./table";

interface Seen {
  terrain: number;
  pieces: number;
  tumbles: number;
  sounds: number;
  speakers: number;
}

declare const window: Window & { seen: Seen };

/** Counts the redraws of each layer, the dice that tumble and the sounds. */
function spy() {
  const seen = (window.seen = { terrain: 0, pieces: 0, tumbles: 0, sounds: 0, speakers: 0 });
  function count<Owner>(owner: Owner, method: keyof Owner, note: (self: Owner, rest: unknown[]) => void) {
    const real = owner[method] as (...rest: unknown[]) => unknown;
    owner[method] = function (this: Owner, ...rest: unknown[]) {
      note(this, rest);
      return real.apply(this, rest);
    } as Owner[keyof Owner];
  }
  count(CanvasRenderingContext2D.prototype, "clearRect", ({ canvas }) => {
    const [terrain, pieces] = document.querySelectorAll("[data-testid=board] canvas");
    if (canvas === terrain) seen.terrain++;
    if (canvas === pieces) seen.pieces++;
  });
  // The faces that flicker on a tumbling die repeat until it lands, and are no dice themselves.
  count(Element.prototype, "animate", (_, [, timing]) => {
    if ((timing as KeyframeAnimationOptions).iterations !== Infinity) seen.tumbles++;
  });
  count(AudioBufferSourceNode.prototype, "start", () => seen.sounds++);
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.speakers++;
    }
  };
}

/** Effects go by this clock. While it stands still they stay where they are, however slow the machine. */
function setTime(page: Page, time: number) {
  return page.evaluate((now) => void (performance.now = () => now), time);
}

async function frames(page: Page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
  });
}

async function during(page: Page, act: () => Promise<unknown> = async () => {}): Promise<Seen> {
  await frames(page);
  await page.evaluate(
    () => void Object.assign(window.seen, { terrain: 0, pieces: 0, tumbles: 0, sounds: 0 }),
  );
  await act();
  await frames(page);
  return page.evaluate(() => window.seen);
}

function picture(page: Page) {
  return page
    .getByTestId("board")
    .locator("canvas")
    .nth(1)
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

const option = (page: Page, group: string, name: string) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });

async function choose(page: Page, group: string, name: string) {
  await button(page, "Menu").click();
  await option(page, group, name).check();
  await page.keyboard.press("Escape");
}

async function begin(page: Page) {
  await fixChance(page, 1);
  await page.addInitScript(spy);
  await page.goto("./");
  await button(page, "Quick game").click();
  await storedState(page);
}

/** Plays to the first activation, and stops the clock with nothing in motion. */
async function firstFighter(page: Page) {
  await setTime(page, 1e6);
  await playUntil(page, mouse(page), ({ step }) => step.kind === "activate");
  await setTime(page, 2e6);
  const state = await storedState(page);
  if (state.step.kind !== "activate") throw new Error("No activation is due");
  const { id, at } = ready(state, state.step.side).toSorted(
    (a, b) => Math.abs(a.at.y - 12) - Math.abs(b.at.y - 12),
  )[0]!;
  const to = towards(at, { x: at.x, y: 12 }, 1.5);
  return { id, at, to, activate: () => clickBoard(page, at), move: () => clickBoard(page, to) };
}

const STILL = { terrain: 0, pieces: 0, tumbles: 0, sounds: 0 };

test("input works during a slow slide, an undo cuts it short, and then nothing is drawn", async ({
  page,
}) => {
  await begin(page);
  await choose(page, "Animation", "Slow");
  const { id, to, activate, move } = await firstFighter(page);
  expect(await during(page, activate)).toMatchObject({ terrain: 0, tumbles: 1, sounds: 1 });
  expect(await during(page)).toMatchObject(STILL);
  await expect(page.getByTestId("actions")).toBeVisible();
  const before = await picture(page);

  expect(await during(page, move)).toMatchObject({ terrain: 0, tumbles: 0, sounds: 1 });
  expect((await during(page)).pieces).toBeGreaterThan(3);
  expect(fighterOf(await storedState(page), id).at!.y).toBeCloseTo(to.y, 1);
  expect(await during(page, () => page.keyboard.press("z"))).toMatchObject({ tumbles: 0, sounds: 0 });
  expect(await during(page)).toMatchObject(STILL);
  expect((await picture(page)) === before).toBe(true);

  await move();
  await button(page, /^End activation/).click();
  expect((await storedState(page)).step.kind).toBe("activate");
  expect((await during(page)).pieces).toBeGreaterThan(3);
  const sliding = await picture(page);
  await setTime(page, 3e6);
  expect(await during(page)).toMatchObject(STILL);
  const arrived = await picture(page);
  expect(arrived === sliding).toBe(false);

  await page.reload();
  await expect.poll(async () => (await picture(page)) === arrived).toBe(true);
});

test("dice don't tumble, and no audio starts, on a reload", async ({ page }) => {
  await begin(page);
  await (await firstFighter(page)).activate();
  await page.reload();
  await expect(page.getByRole("img", { name: /^Die:/ })).toBeVisible();
  expect(await page.evaluate(() => window.seen)).toMatchObject({ tumbles: 0, speakers: 0 });
});

for (const [when, reducedMotion, speed, moves] of [
  ["reduced motion draws no frames", "reduce", null, false],
  ["Off draws no frames", "no-preference", "Off", false],
  ["a chosen speed outranks reduced motion", "reduce", "Fast", true],
] as const) {
  test(when, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await begin(page);
    if (speed) await choose(page, "Animation", speed);
    const { activate, move } = await firstFighter(page);
    expect(await during(page, activate)).toMatchObject({ tumbles: Number(moves), sounds: 1 });
    expect((await during(page, move)).sounds).toBe(1);
    expect((await during(page)).pieces > 0).toBe(moves);
  });
}

test("settings survive a reload, and mute makes no sound", async ({ page }) => {
  await begin(page);
  await choose(page, "Sound", "Off");
  await choose(page, "Animation", "Fast");
  await page.reload();
  const { activate, move } = await firstFighter(page);
  await activate();
  await move();
  expect(await page.evaluate(() => window.seen)).toMatchObject({ sounds: 0, speakers: 0 });
  await button(page, "Menu").click();
  await expect(option(page, "Animation", "Fast")).toBeChecked();
  await expect(option(page, "Sound", "Off")).toBeChecked();
  await expectAccessible(page);
});

test("the game plays on where there is no audio", async ({ page }) => {
  await begin(page);
  await page.evaluate(() => Reflect.deleteProperty(window, "AudioContext"));
  const { activate } = await firstFighter(page);
  expect(await during(page, activate)).toMatchObject({ tumbles: 1, sounds: 0 });
  expect((await storedState(page)).step.kind).toBe("act");
});
