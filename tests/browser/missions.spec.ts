import type { Page } from "@playwright/test";
import { createHash } from "node:crypto";
import { scoreOf } from "../../src/might/rules/victory";
import { expect, test } from "./fixtures";
import { isOver, mouse, playUntil } from "./player";
import { openAtPicking } from "./position";
import {
  button,
  card,
  expectAccessible,
  fixChance,
  notice,
  overflow,
  storedState,
  turnSentence,
} from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const dialog = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
const tick = (page: Page, name: string) => page.getByRole("checkbox", { name }).check();

/** Everything that someone at the screen could learn from. */
async function onShow(page: Page) {
  await page.mouse.move(0, 0);
  const pixels = await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()).join();
  });
  return {
    text: await page.locator("body").textContent(),
    tree: await page.locator("body").ariaSnapshot(),
    pixels: createHash("sha256").update(pixels).digest("hex"),
  };
}

async function peek(page: Page, name: string) {
  await page.keyboard.press("k");
  await button(page, `Show ${name} only`).click();
  await expect(card(page, "Peek")).toContainText(`${name}: your missions`);
}

/** Plays round 1. Gives what the Raiders saw on the way, and what the Wardens saw at a peek. */
async function playWithSecrets(page: Page, id: string, secrets: readonly string[]) {
  const seen = [];
  await openAtPicking(page, id, "competitive");
  await expect(dialog(page, "Hand over to Wardens")).toContainText("Raiders, look away.");
  await button(page, "Show Wardens only").click();
  for (const name of secrets) await tick(page, name);
  await page.keyboard.press("Escape");
  await expect(card(page, "Secret missions")).toBeVisible();
  seen.push(await onShow(page));
  await button(page, "Pick missions").click();
  await button(page, "Show Wardens only").click();
  await button(page, "Confirm").click();

  await button(page, "Show Raiders only").click();
  await tick(page, "Hold Out");
  await tick(page, "No Quarter");
  await page.getByRole("radio", { name: "No Quarter" }).check();
  seen.push(await onShow(page));
  await button(page, "Confirm").click();

  await page.evaluate(() => (sessionStorage.drawn = 0));
  for (let side = 0; side < 2; side++) {
    await button(page, /for me/).click();
    await button(page, "Confirm deployment").click();
  }
  await playUntil(page, mouse(page), ({ round }) => round === 2);
  await peek(page, "Wardens");
  const own = await onShow(page);
  await page.keyboard.press("Escape");
  await expect(card(page, "Peek")).toBeHidden();
  const table = await onShow(page);
  await peek(page, "Raiders");
  seen.push(table, await onShow(page));
  return { seen, own, table };
}

test("a competitive game keeps its secrets through the curtain, peeks and a reload, until the reveal", async ({
  page,
}) => {
  await fixChance(page, 1);
  const other = await playWithSecrets(page, "other", ["Looters", "Assassination"]);
  const { seen, own, table } = await playWithSecrets(page, "this", ["Claim LZ", "Hold Out"]);
  expect(seen).toEqual(other.seen);
  expect(own.text).toContain("Claim LZ");
  expect(own.pixels).not.toBe(other.own.pixels);
  expect(table.text).toContain("Secret VP are not counted.");
  await expect(card(page, "Peek").getByRole("article", { name: "No Quarter" })).toContainText("primary");
  await expectAccessible(page);

  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expect(card(page, "Peek")).toBeHidden();
  await peek(page, "Wardens");
  await page.reload();
  await expect(button(page, "Roll off")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Claim LZ");

  await playUntil(page, mouse(page), isOver);
  await page.getByRole("navigation").getByRole("button", { name: "Missions" }).click();
  const result = card(page, "The missions");
  for (const name of ["Claim LZ", "Hold Out", "No Quarter"]) await expect(result).toContainText(name);
  await expect(page.getByTestId("roster-A")).toContainText(`${scoreOf(await storedState(page)).A} VP`);
  await button(page, /^Table/).click();
  await expect(button(page, "Result and review")).toBeVisible();
  await page.keyboard.press("z");
  await expect(notice(page)).toContainText("revealed a secret");
  expect(isOver(await storedState(page))).toBe(true);
});

test("with the curtain off, missions are dealt and peeked at directly, and an undo ends a peek", async ({
  page,
}) => {
  await openAtPicking(page, "solo", "competitive");
  await dialog(page, "Hand over to Wardens").getByRole("button", { name: "Close" }).click();
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Curtain" }).getByRole("radio", { name: "Off" }).check();
  await page.keyboard.press("Escape");
  for (const name of ["Wardens", "Raiders"]) {
    await expect(card(page, "Pick missions")).toContainText(name);
    await page.keyboard.press("a");
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
    await button(page, "Confirm").click();
  }
  await button(page, "Peek").click();
  await expect(card(page, "Peek").getByRole("article")).toHaveCount(2);
  await page.keyboard.press("z");
  await expect(card(page, "Pick missions")).toContainText("0 of 2");
  await button(page, "Deal for me").click();
  await button(page, "Confirm").click();
  await expect(turnSentence(page)).toContainText("in your zone");
  await expect(card(page, "Peek")).toBeHidden();
});

test("themed missions are picked and listed in the open, on an upright screen", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await openAtPicking(page, "themed", "themed");
  for (const name of ["Sabotage", "Looters", "Claim LZ"]) await tick(page, name);
  await expectAccessible(page);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await button(page, "Confirm").click();
  await tick(page, "Hold Out");
  await button(page, "Confirm").click();
  await button(page, /^Missions/).click();
  await expect(card(page, "Wardens").getByRole("article")).toHaveCount(3);
  await expect(card(page, "Wardens").getByRole("article", { name: "Sabotage" })).toContainText("primary");
  await expect(card(page, "All six").getByRole("article")).toHaveCount(6);
  await expectAccessible(page, "dialog");
  await expect(button(page, "Peek")).toHaveCount(0);
});
