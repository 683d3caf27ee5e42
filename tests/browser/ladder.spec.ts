import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import type { Point } from "../../src/base/geometry/point";
import { actionsLeft, turnOf } from "../../src/might/rules/activation";
import { shrinesReached } from "../../src/might/rules/shrines";
import type { State } from "../../src/might/rules/state";
import { attacksOpen } from "../../src/might/rules/targets";
import { scoreOf } from "../../src/might/rules/victory";
import { expect, test } from "./fixtures";
import { decide, isOver, mouse } from "./player";
import { button, card, expectAccessible, overflow, storedRecord, storedState } from "./table";

const POSTS: Readonly<Record<string, Point>> = {
  Captain: { x: 7.8, y: 17.4 },
  Hound: { x: 12, y: 15 },
  Archer: { x: 16.2, y: 17.4 },
};

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const firstRung = (page: Page) => link(page, /1\. The Wayside Shrines/);

async function begin(page: Page) {
  // Every seed is the same, so the game can't depend on how many have been drawn. Ids stay fresh.
  await page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(1) : draw(array));
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await button(page, "Learn").click();
  await link(page, /^Ladder/).click();
  await link(page, "Start with battle 1").click();
  await button(page, "Begin the battle").click();
}

/** The position once the computer has had its turn. */
async function ours(page: Page): Promise<State> {
  for (;;) {
    const state = await storedState(page);
    const { step } = state;
    const side = step.kind === "roll-off" ? step.chooser : "side" in step ? step.side : null;
    if (side !== "B") return state;
  }
}

/** Follows the battle's advice: a fighter to each shrine, and no Fate spent. */
async function playUntil(page: Page, done: (state: State) => boolean) {
  const hands = mouse(page);
  for (let state = await ours(page); !done(state); state = await ours(page)) {
    const before = (await storedRecord(page)).entries.length;
    const turn = turnOf(state);
    if (state.step.kind === "attack-roll") await hands.press(/^Accept/);
    else if (!turn.ok) await decide(hands, state, () => Promise.resolve());
    else {
      const { fighter, activation } = turn.value;
      const away = activation.spent === 0 && shrinesReached(state, [fighter]).length === 0;
      if (away) await hands.move(fighter, POSTS[fighter.name]!);
      else if (actionsLeft(activation) > 0 && attacksOpen(state, turn.value).length > 0)
        await decide(hands, state, () => expect(card(page, "Attack")).toContainText(/hits on/i));
      else await hands.press(/^End activation/);
    }
    await expect.poll(async () => (await storedRecord(page)).entries.length).toBeGreaterThan(before);
  }
}

test("the first rung is won, and its stars outlast a reload and travel in a backup", async ({ page }) => {
  await begin(page);
  await playUntil(page, ({ round }) => round === 2);

  // Left in mid-battle, it is found again from its rung.
  await page.goto("./#/learn/ladder");
  await page.reload();
  await firstRung(page).click();
  await expectAccessible(page);
  await button(page, "Resume").click();
  await playUntil(page, isOver);

  const { A, B } = scoreOf(await storedState(page));
  expect(A).toBeGreaterThan(B);
  const won = { name: `${A - B >= 6 ? 3 : 2} of 3 stars` };
  await expect(card(page, "Stars won").getByRole("img", won)).toBeVisible();
  await link(page, "Next battle").click();
  await expect(page.getByRole("dialog", { name: "2. Robbers’ Wood" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(firstRung(page).getByRole("img", won)).toBeVisible();

  await page.goto("./#/library");
  const download = page.waitForEvent("download");
  await button(page, "Back up everything").click();
  const buffer = readFileSync(await (await download).path());
  await page.evaluate(() => localStorage.clear());
  await page.goto("./#/learn/ladder");
  await page.reload();
  await expect(firstRung(page).getByRole("img", { name: "0 of 3 stars" })).toBeVisible();

  await link(page, "Home").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a saved file").click();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("dialog")).toContainText("Stars and puzzles");
  await page.goto("./");
  await expect(button(page, "Learn")).toContainText("of 30 stars on the ladder · Next: Robbers’ Wood");
  await button(page, "Learn").click();
  await expect(firstRung(page).getByRole("img", won)).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await overflow(page)).x).toBe(0);
});

test("a hint asks first, is remembered over a reload, and is forgotten by Restart", async ({ page }) => {
  await begin(page);
  await playUntil(page, ({ step }) => step.kind === "act");
  await button(page, "Hint").click();
  await button(page, "Cancel").click();
  await expect(card(page, "Hint")).toBeHidden();
  await button(page, "Take back").click();
  await expect(page.getByRole("dialog", { name: "Take that back?" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("h");
  await button(page, "Show the hint").click();
  await expect(card(page, "Hint")).toContainText("would");

  await page.reload();
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("After a hint, a win earns one star.");
  await button(page, "Restart").click();
  await expect(button(page, /^Roll off/)).toBeVisible();
  await expect(card(page, "Battle")).toContainText("Earn 5 Fate from shrines");
  await expect(card(page, "Battle")).not.toContainText("After a hint");

  // Before the end, the coach's review is a hint too.
  await button(page, "Menu").click();
  await link(page, "Replay and review").click();
  await button(page, "Review it anyway").click();
  await link(page, "Exit").click();
  await expect(card(page, "Battle")).toContainText("After a hint");
});
