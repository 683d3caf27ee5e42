import type { Page } from "@playwright/test";
import { seatsOf } from "../../src/base/match/seats";
import { expect, test } from "./fixtures";
import { button, card, fixChance, openFile, savedFile, SKIRMISH, storedRecord, turnSentence } from "./table";

async function seatVeteran(page: Page) {
  await fixChance(page, 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await openFile(page, savedFile("solo", [], { setup: SKIRMISH }));
  await button(page, "Menu").click();
  await page.getByRole("radiogroup", { name: "Raiders" }).getByText("Veteran").click();
  await page.keyboard.press("Escape");
}

/** Makes the person's next choice by a hint. False when the game is over. */
async function playOn(page: Page) {
  await expect(turnSentence(page)).not.toContainText("the computer");
  const sentence = await turnSentence(page).innerText();
  if (/Victory|A draw/.test(sentence)) return false;
  if (sentence.includes("Roll off to")) {
    await button(page, "Roll off").click();
    return true;
  }
  if (!(await card(page, "Hint").isVisible())) await page.keyboard.press("h");
  await expect(card(page, "Hint")).toContainText("Master would");
  await button(page, "Play it").click();
  return true;
}

test("a game against Veteran is finished by hints, through an undo and a reload", async ({ page }) => {
  await seatVeteran(page);
  const plans = page.getByRole("log").getByText("Plan:");

  // Counted only once the computer has finished, so that the last move is certainly its own.
  do {
    await playOn(page);
    await expect(turnSentence(page)).not.toContainText("the computer");
  } while ((await plans.count()) === 0);
  await page.keyboard.press("z");
  await expect(card(page, "Computer")).toContainText("Paused");
  await expect(button(page, "Undo back to my move")).toBeVisible();

  // It has a choice to make when the page comes back.
  await page.reload();
  while (await playOn(page));
  await expect(plans.first()).toBeAttached();
  expect(seatsOf(await storedRecord(page))).toEqual({ A: null, B: "veteran" });
});

/** Keeps the worker's answers for side B from the page, until `release`. */
async function holdAnswers(page: Page) {
  await page.addInitScript(() => {
    const held: (() => void)[] = [];
    const askedOf = new WeakMap<Worker, string[]>();
    Object.assign(window, { held });
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener("message", (event) => {
          const asked = askedOf.get(this);
          if (!asked) return;
          // Answers must stay in order, so a hint waits behind one that is held.
          const waits = asked.shift() === "B" || held.length > 0;
          if (sessionStorage.released || !waits) return;
          event.stopImmediatePropagation();
          held.push(() => this.onmessage?.(event));
        });
      }
      override postMessage(question: { side?: string }) {
        // The worker that draws movement bands is asked about no side, and is left alone.
        if (question.side) askedOf.set(this, [...(askedOf.get(this) ?? []), question.side]);
        super.postMessage(question);
      }
    };
  });
  type Holding = { held: (() => void)[] };
  return {
    count: () => page.evaluate(() => (window as unknown as Holding).held.length),
    release: () =>
      page.evaluate(() => {
        sessionStorage.released = true;
        for (const deliver of (window as unknown as Holding).held.splice(0)) deliver();
      }),
    hold: () => page.evaluate(() => sessionStorage.removeItem("released")),
  };
}

test("a reload and an undo are safe while the computer is thinking", async ({ page }) => {
  await page.clock.install();
  const answers = await holdAnswers(page);
  await seatVeteran(page);
  await answers.release();
  const entries = async () => (await storedRecord(page)).entries;
  async function playUntilItThinks() {
    await expect(turnSentence(page)).not.toContainText("the computer");
    await answers.hold();
    while (!(await turnSentence(page).innerText()).includes("the computer")) await playOn(page);
    await expect.poll(answers.count).toBeGreaterThan(0);
    await expect(card(page, "Computer")).toContainText("Playing");
    return entries();
  }

  const beforeReload = await playUntilItThinks();
  await page.reload();
  await expect.poll(answers.count).toBe(1);
  expect(await entries()).toEqual(beforeReload);
  await answers.release();
  await expect(turnSentence(page)).not.toContainText("the computer");
  const carriedOn = await entries();
  expect(carriedOn.slice(0, beforeReload.length)).toEqual(beforeReload);
  expect(carriedOn[beforeReload.length]).toMatchObject({ kind: "command", computer: "B" });

  const beforeUndo = await playUntilItThinks();
  await page.keyboard.press("z");
  await expect(turnSentence(page)).not.toContainText("the computer");
  const undone = await entries();
  expect(undone).toHaveLength(beforeUndo.length + 1);
  // The stale answer arrives, and the clock runs past the wait before any move.
  await answers.release();
  await page.clock.fastForward(5000);
  await expect(card(page, "Computer")).toBeHidden();
  expect(await entries()).toEqual(undone);
});

test("a grid game loads its own bots when first asked, and says so if it can't", async ({ page }) => {
  let asked = 0;
  // The first script to arrive is broken, as a host's error page would be.
  await page.route(/think\.worker/, (route) =>
    ++asked === 1 ? route.fulfill({ contentType: "text/javascript", body: "<html>" }) : route.continue(),
  );
  await fixChance(page, 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await button(page, "Quick grid game").click();
  await button(page, "Menu").click();
  expect(asked).toBe(0);
  for (const name of ["Tankhead's Legion", "Treetash's Company"])
    await page.getByRole("radiogroup", { name }).getByText("Veteran").click();
  await page.keyboard.press("Escape");

  await expect(card(page, "Computer")).toContainText("The computer has stopped");
  await button(page, "Resume").click();
  await expect(page.getByRole("log").getByText("Plan:").first()).toBeAttached();
  expect(asked).toBe(2);
});
