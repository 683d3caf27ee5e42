import type { Locator, Page } from "@playwright/test";
import { SIDES, type Side } from "../../src/base/core/side";
import { between, distance, type Point } from "../../src/base/geometry/point";
import { openMatch, stateOf } from "../../src/base/match/match";
import type { GameRecord } from "../../src/base/match/record";
import { actionsLeft, planDefend, turnOf, type Turn } from "../../src/might/rules/activation";
import { adviceFor } from "../../src/might/rules/advice";
import { gapBetween, ready, standing } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import { wipedOutSide } from "../../src/might/rules/round";
import type { Standing, State } from "../../src/might/rules/state";
import { attacksOpen } from "../../src/might/rules/targets";
import { positionInWords } from "../../src/might/words/screen-reader";
import { expect } from "./fixtures";
import { announced, button, card, clickBoard, dragBoard, pixelOf, storedRecord, storedState } from "./table";

/** One way of working the table: by mouse, touch or keyboard. */
export interface Hands {
  press(name: RegExp): Promise<void>;
  pick(fighter: Standing): Promise<void>;
  move(fighter: Standing, to: Point): Promise<void>;
}

export function mouse(page: Page): Hands {
  return {
    press: (name) => button(page, name).click(),
    pick: (fighter) => clickBoard(page, fighter.at),
    move: (fighter, to) => dragBoard(page, fighter.at, to),
  };
}

/** The table ignores the second half of a double-click, so two presses on one spot are kept apart. */
function unhurried(page: Page) {
  let last: Point | null = null;
  return async ([x, y]: readonly [number, number]) => {
    if (last && distance(last, { x, y }) < 60) await page.waitForTimeout(500);
    last = { x, y };
  };
}

export async function touch(page: Page): Promise<Hands> {
  const pause = unhurried(page);
  async function tap(pixel: [number, number]) {
    await pause(pixel);
    await page.touchscreen.tap(...pixel);
  }
  const session = await page.context().newCDPSession(page);
  async function finger(type: "touchStart" | "touchMove", at: Point) {
    const [x, y] = await pixelOf(page, at);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  return {
    async press(name) {
      const { x, y, width, height } = (await button(page, name).boundingBox())!;
      await pause([x + width / 2, y + height / 2]);
      await button(page, name).tap();
    },
    pick: async (fighter) => tap(await pixelOf(page, fighter.at)),
    async move(fighter, to) {
      await finger("touchStart", fighter.at);
      for (const share of [0.5, 1]) await finger("touchMove", between(fighter.at, to, share));
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
  };
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page: Page, control: Locator) {
  const focused = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 40 && !(await focused()); presses++) await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
}

/** Finds its way by what the live log says, as someone who can't see the board would. */
export function keyboard(page: Page): Hands {
  const pause = unhurried(page);
  async function clickOn(key: string, at: Point, words: string) {
    const cursor = announced(page, "cursor");
    const there = async () => (await cursor.allTextContents()).join().includes(words);
    for (let presses = 0; presses < 16 && !(await there()); presses++) await page.keyboard.press(key);
    await expect(cursor).toContainText(words);
    await pause(await pixelOf(page, at));
    await page.keyboard.press("Enter");
  }
  return {
    async press(name) {
      const shortcut = await button(page, name).getAttribute("aria-keyshortcuts");
      if (!shortcut) await tabTo(page, button(page, name));
      await page.keyboard.press(shortcut ?? "Enter");
      await expect(page.locator(":focus"), "the focus is never lost").toHaveCount(1);
    },
    async pick(fighter) {
      const state = await storedState(page);
      await clickOn(state.step.kind === "act" ? "t" : "n", fighter.at, positionInWords(state, fighter));
    },
    move: (_, { x, y }) => clickOn("c", { x, y }, `at ${x.toFixed(1)}″ from the west and ${y.toFixed(1)}″`),
  };
}

async function act(hands: Hands, state: State, turn: Turn, aimed: () => Promise<unknown>) {
  const { fighter, activation } = turn;
  const enemies = standing(state)
    .filter(({ side }) => side !== fighter.side)
    .sort((one, other) => gapBetween(fighter, one) - gapBetween(fighter, other));
  const [attack] = actionsLeft(activation) > 0 ? attacksOpen(state, turn) : [];
  if (attack) {
    await hands.pick(enemies.find(({ id }) => id === attack.target)!);
    await aimed();
    return hands.press(/^Roll \d+ di/);
  }
  if (activation.spent === 0 && distance(fighter.at, enemies[0]!.at) > 1.7)
    return hands.move(fighter, enemies[0]!.at);
  return hands.press(planDefend(state, turn).ok ? /^Defend/ : /^End activation/);
}

/** Makes the next decision. `aimed` waits for the preview of an attack. */
export async function decide(hands: Hands, state: State, aimed: () => Promise<unknown>) {
  const { step } = state;
  if (wipedOutSide(state)) return hands.press(/^Finish now/);
  if (step.kind === "roll-off-due") return hands.press(/^Roll off/);
  if (step.kind === "activate") return hands.pick(ready(state, step.side)[0]!);
  const turn = turnOf(state);
  if (turn.ok) return act(hands, state, turn.value, aimed);
  const [spend, more] = step.kind === "attack-roll" ? (adviceFor(state)[0] ?? []) : [];
  if (!spend || more) return hands.press(/^Accept/);
  return hands.press(new RegExp(`^${spend.kind === "raise" ? "\\+1 to" : "Reroll"} die ${spend.die + 1} `));
}

/** Plays both sides, straight at each other, until `done`. Every decision must reach the stored record. */
export async function playUntil(
  page: Page,
  hands: Hands,
  done: (state: State) => boolean,
  read = storedRecord<GameRecord<Might>>,
) {
  let record = await read(page);
  for (let state = stateOf(openMatch(record)); !done(state); state = stateOf(openMatch(record))) {
    const before = record.entries.length;
    await decide(hands, state, () => expect(card(page, "Attack")).toContainText(/hits on/i));
    record = await read(page);
    expect(
      record.entries.length,
      `a command follows the gesture at ${JSON.stringify(state.step)}`,
    ).toBeGreaterThan(before);
  }
  return record;
}

export const isOver = (state: State) => state.step.kind === "over";

export function eventsOf(record: GameRecord<Might>) {
  return openMatch(record).moments.flatMap(({ entry }) => entry.events);
}

/** Adds the score up from what happened, apart from the engine's own sum, and finds it on the result screen. */
export async function expectFinalScore(page: Page, record: GameRecord<Might>) {
  const fate = { A: 6, B: 6 };
  const kills = { A: 0, B: 0 };
  for (const event of eventsOf(record)) {
    if (event.kind === "fate-gained") for (const side of SIDES) fate[side] += event.shrines[side].length;
    if (event.kind === "fate-spent") fate[event.side]--;
    if (event.kind === "attack-resolved" && event.mightLeft === 0)
      kills[event.attack.attacker[0]!.toUpperCase() as Side]++;
  }
  const score = { A: fate.A + 2 * kills.A, B: fate.B + 2 * kills.B };
  for (const side of SIDES) {
    const sum = page.getByTestId(`sum-${side}`);
    await expect(sum).toContainText(`${fate[side]} Fate`);
    await expect(sum).toContainText(`${kills[side]} kill`);
    await expect(sum.getByText(`${score[side]} VP`, { exact: true })).toBeVisible();
    await expect(sum).toHaveAttribute("data-won", String(score[side] > score[side === "A" ? "B" : "A"]));
  }
  return score;
}
