import type { Page } from "@playwright/test";
import { writeRecord } from "../../src/base/files/record";
import { openMatch, stateOf } from "../../src/base/match/match";
import type { GameRecord } from "../../src/base/match/record";
import { GRID_SETUP } from "../../src/grid/content/setup";
import { freshTurn } from "../../src/grid/rules/activation";
import { figureOf, ready, standing } from "../../src/grid/rules/figures";
import { grid, type Grid } from "../../src/grid/rules/game";
import { movesOpen } from "../../src/grid/rules/movement";
import { squaresBetween, type Square } from "../../src/grid/rules/square";
import { earnsPoint } from "../../src/grid/rules/turns";
import type { State } from "../../src/grid/rules/types";
import { figure, stateAt, type Cast, type Scene } from "../grid/rules/position";
import { expect, test } from "./fixtures";
import { seedFor } from "./position";
import {
  announced,
  battleLog,
  button,
  card,
  expectAccessible,
  fixChance,
  notice,
  openFile,
  overflow,
  pixelOf,
  storedRecord,
  turnSentence,
} from "./table";

const stored = async (page: Page) => stateOf(openMatch(await storedRecord<GameRecord<Grid>>(page)));
const pixel = (page: Page, { x, y }: Square) => pixelOf(page, { x: x + 0.5, y: y + 0.5 }, 12);
const click = async (page: Page, x: number, y: number) => page.mouse.click(...(await pixel(page, { x, y })));

async function drag(page: Page, from: Square, to: Square) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)), { steps: 2 });
  await page.mouse.up();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function open(page: Page, state: State, faces: readonly number[] = []) {
  const json = writeRecord<Grid>({
    id: "position",
    game: grid.id,
    revision: grid.revision,
    dice: { mode: "seeded", seed: seedFor(faces) },
    setup: GRID_SETUP,
    opening: { state, events: [] },
    entries: [],
  });
  await page.goto("./");
  await openFile(page, { name: "position.json", mimeType: "application/json", buffer: Buffer.from(json) });
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
}

/** Side A has two activations, and then side B has three. */
function openTurn(page: Page, cast: Cast, scene: Scene, faces: readonly number[]) {
  return open(
    page,
    { ...stateAt(cast, scene), step: { kind: "activate", side: "A", left: 2, reply: 3 } },
    faces,
  );
}

/** The move that brings one of side A's figures nearest to scoring, unless three score already. */
function advance(state: State) {
  const away = (at: Square) => Math.min(...state.map.objectives.map((each) => squaresBetween(each, at)));
  if (standing(state, "A").filter(({ at }) => earnsPoint(state, at)).length >= 3) return undefined;
  return ready(state, "A")
    .filter(({ at }) => !earnsPoint(state, at))
    .flatMap((each) =>
      movesOpen(state, freshTurn(each)).map(({ turn }) => ({ from: each.at, to: turn.figure.at })),
    )
    .sort((one, other) => away(one.to) - away(other.to))[0];
}

test("a quick grid game is played to ten points across a reload", async ({ page }) => {
  await fixChance(page, 1);
  await page.goto("./");
  await button(page, "Quick grid game").click();
  let reloaded = false;
  let state = await stored(page);
  while (state.step.kind !== "over") {
    const { step } = state;
    if (!reloaded && state.points.A > 0) {
      await page.reload();
      await expect(page.getByTestId("roster-A")).toContainText(`${state.points.A}/10`);
      await expect(turnSentence(page)).toContainText(`Turn ${state.round}`);
      reloaded = true;
    }
    const move = step.kind === "activate" && step.side === "A" ? advance(state) : undefined;
    if (move) await drag(page, move.from, move.to);
    else await press(page, step.kind === "roll-off-due" ? "Space" : step.kind === "act" ? "e" : "s");
    state = await stored(page);
  }
  expect(reloaded).toBe(true);
  expect(state.step).toEqual({ kind: "over", winner: "A", ending: "target" });
  expect(state.points.A).toBeGreaterThanOrEqual(10);
  await expect(page.getByTestId("sum-A")).toContainText(`${state.points.A} points`);
  await button(page, /^Figures$/).click();
  const earned = (await page.locator("table[data-tone=A] td:last-child").allTextContents()).map(Number);
  expect(earned.filter(Boolean)).toHaveLength(3);
  expect(earned.reduce((sum, points) => sum + points)).toBe(state.points.A);

  await button(page, "Rematch, sides swapped").click();
  await expect(turnSentence(page)).toContainText("Turn 1");
  expect((await stored(page)).names.A).toEqual(state.names.B);
});

test("the mouse moves and attacks, with the odds shown and each refusal explained", async ({ page }) => {
  const cast = { a1: figure([5, 8]), a2: figure([9, 9]), b1: figure([5, 3]), b2: figure([2, 7]) };
  await openTurn(page, cast, { walls: [[3, 7]], cover: [[5, 3]] }, [6, 3]);
  await click(page, 9, 9);
  await click(page, 5, 8);
  await expect(card(page, "Active figure")).toContainText("a1");
  await expect(page.getByTestId("activations")).toContainText("1 activation after this, then 3");

  await click(page, 5, 4);
  await expect(notice(page)).toContainText("4 steps");
  await click(page, 5, 3);
  await expect(notice(page)).toContainText("5 squares away");
  await click(page, 5, 7);
  await click(page, 2, 7);
  await expect(notice(page)).toContainText("hidden behind a wall");
  await click(page, 9, 9);
  await expect(notice(page)).toContainText("End the activation of a1 first");

  await click(page, 5, 3);
  await expect(card(page, "Attack")).toContainText("Obscured +1");
  await expect(card(page, "Attack").getByRole("listitem")).toHaveText([
    "Miss 72%",
    "−1 11%",
    "−2 8%",
    "Slain 8%",
  ]);
  await expectAccessible(page);
  await button(page, "Roll the attack").click();
  await expect(card(page, "Last roll")).toContainText(/\+ 1 = 7.*\+ 2 = 5.*loses 2, 1 left/);
  await expect(turnSentence(page)).toContainText("pick a figure to activate");
  await click(page, 9, 9);
  await expect(card(page, "Active figure")).toContainText("a2");
  await expect(card(page, "Last roll")).toBeHidden();
  await button(page, "Undo").click();
  await expect(card(page, "Last roll")).toBeVisible();
  await button(page, "Take back").click();
  expect(figureOf(await stored(page), "b1").life).toBe(3);
});

test("the keyboard's cursor keeps to the squares, and says which forfeit the attack", async ({ page }) => {
  await openTurn(page, { a1: figure([1, 10]), a2: figure([9, 9]), b1: figure([1, 9]) }, {}, [5, 4]);
  await press(page, "n", "Enter", "Shift+ArrowDown", "ArrowRight");
  await expect(announced(page, "cursor")).toContainText(/Forfeits its attack.*column 3, row 12/);
  await press(page, "t", "Enter");
  await expect(announced(page, "tray")).toContainText("42% to wound, 17% to slay");
  await press(page, "Space");
  const state = await stored(page);
  expect(figureOf(state, "b1").life).toBe(2);
  // Having attacked, it may not leave its enemy's side, so nothing is left for it to do.
  expect(state.step).toMatchObject({ kind: "activate", left: 1 });
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, viewport: { width: 768, height: 1024 } });

  test("figures are deployed by hand and by the table", async ({ page }) => {
    const opening = grid.start(GRID_SETUP);
    if (!opening.ok) throw new Error("The standard set-up was refused");
    await open(page, opening.value.state);
    const tap = async (x: number, y: number) => page.touchscreen.tap(...(await pixel(page, { x, y })));
    await tap(4, 9);
    await expect(notice(page)).toContainText("southern rows");
    await tap(4, 10);
    await tap(6, 11);
    await drag(page, { x: 4, y: 10 }, { x: 6, y: 11 });
    expect(standing(await stored(page)).map(({ at }) => at)).toEqual([
      { x: 6, y: 11 },
      { x: 4, y: 10 },
    ]);
    for (const side of ["A", "B"] as const) {
      await button(page, "Deploy for me").tap();
      expect(standing(await stored(page), side)).toHaveLength(10);
      await press(page, "Space");
    }
    await button(page, "Roll off").tap();
    await expect.poll(async () => (await battleLog(page).boundingBox())!.width).toBeGreaterThan(700);
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });
});
