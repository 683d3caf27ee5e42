import { writeRecord } from "../../src/base/files/record";
import { seatsOf } from "../../src/base/match/seats";
import { expect, test } from "./fixtures";
import { battleLog, button, card, openFile, storedRecord, turnSentence } from "./table";

test.use({ viewport: { width: 1280, height: 593 }, contextOptions: { reducedMotion: "reduce" } });

test("a first game says how to win, and asks for no Fate until it is wanted", async ({ page }) => {
  await page.goto("./");
  for (const name of ["Play the computer", "Quick game", "Learn", "Continue"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, "Quick game").click();
  await expect(card(page, "How to win").getByRole("listitem")).toHaveCount(3);
  await expect(card(page, "How to win")).toContainText("Dragon Temple began with 5 more Fate");
  await expect(card(page, "How to win")).toBeInViewport({ ratio: 1 });
  await button(page, /^Roll off/).click();
  await expect(turnSentence(page)).toContainText("to go first");
  await expect(button(page, /^Reroll/)).toHaveCount(0);
  await button(page, /^Hint/).click();
  // Which it advises is up to its weights, but advice to accept says nothing of Fate.
  await expect(card(page, "Hint")).toContainText(/Master would (accept the roll\.(?!.*Fate)|spend a Fate)/);
  await button(page, "Contest it with Fate").click();
  await expect(button(page, /^Reroll/)).toBeVisible();

  await page.setViewportSize({ width: 1366, height: 768 });
  const sentence = turnSentence(page).locator("> span");
  await expect.poll(async () => (await sentence.boundingBox())!.height, "one line").toBeLessThan(24);
  await expect(battleLog(page).locator("summary").first()).toHaveCSS("font-kerning", "none");
});

test("a win offers the next level in either game, and Home remembers it", async ({ page }) => {
  const solo = button(page, "Play the computer");
  await page.goto("./");
  for (const [quick, offered] of [
    ["Quick game", "Dragon Temple against a Veteran’s Invaders · Broken Keep · 5 more Fate for you"],
    ["Quick grid game", /against a Veteran’s .* · Grid game/],
  ] as const) {
    await button(page, quick).click();
    // The computer never concedes, so it takes the seat of a person who has.
    await button(page, "Menu").click();
    await button(page, /^Concede as/)
      .last()
      .click();
    await expect(button(page, "Rematch, sides swapped")).toBeVisible();
    await expect(button(page, /^Play a /)).toHaveCount(0);
    const won = await storedRecord(page);
    const entries = [...won.entries, { kind: "seat", side: "B", level: "novice" } as const];
    const buffer = Buffer.from(writeRecord({ ...won, id: `${won.id}-solo`, entries }));
    await page.goto("./#/");
    await openFile(page, { name: "won.json", mimeType: "application/json", buffer });
    for (const name of ["Play a Veteran", "Rematch, sides swapped"])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, "Play a Veteran").click();
    await expect(card(page, "How to win")).toBeVisible();
    expect(seatsOf(await storedRecord(page))).toEqual({ A: null, B: "veteran" });
    await page.goto("./#/");
    await expect(solo).toHaveAccessibleDescription(offered);
  }
});
