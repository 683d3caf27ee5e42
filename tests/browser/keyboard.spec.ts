import type { Page } from "@playwright/test";
import { adviceFor } from "../../src/might/rules/advice";
import { fighterOf, standing } from "../../src/might/rules/fighters";
import type { State } from "../../src/might/rules/state";
import { expect, test } from "./fixtures";
import { eventsOf, expectFinalScore, isOver, keyboard, playUntil, tabTo } from "./player";
import {
  announced,
  button,
  clickBoard,
  expectAccessible,
  openFile,
  savedFile,
  SKIRMISH,
  storedRecord,
  storedState,
} from "./table";

async function keys(page: Page, ...presses: string[]) {
  for (const key of presses) await page.keyboard.press(key);
}

const stepIs = (kind: string) => (state: State) => state.step.kind === kind;

test("a game is set up and finished by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await openFile(page, savedFile("keys", [], { setup: SKIRMISH, bare: true }));
  const hands = keyboard(page);
  await playUntil(page, hands, stepIs("shrine"));

  await keys(page, "s", "Enter");
  await expect(announced(page, "cursor")).toContainText("Shrine 1 at 12.0″ from the west");
  await expect(announced(page, "refusal")).toContainText("shrine 1");
  await expectAccessible(page);
  await keys(page, ...Array<string>(7).fill("ArrowLeft"), "Shift+ArrowUp", "Enter");
  expect((await storedState(page)).shrines[1]).toEqual({ x: 5, y: 11.9 });
  await keys(page, "Enter", "Enter", "Enter");
  await expect(announced(page, "turn")).toContainText("pick the edge");
  await expectAccessible(page);
  await keys(page, "Enter", "Enter", "ArrowDown", "Enter");
  await expectAccessible(page);
  await keys(page, "Space", "Enter", "Enter", "Space");
  expect(standing(await storedState(page))).toHaveLength(4);
  await expect(announced(page, "turn")).toHaveText("Roll off to see who goes first");

  const open = await playUntil(page, hands, stepIs("attack-roll")).then(() => storedState(page));
  const spend = adviceFor(open).at(-1)![0]!;
  await expect(announced(page, "turn")).toContainText(/spend Fate on a die.*\d\sFate/);
  await keys(page, "f");
  const { entries } = await storedRecord(page);
  expect(entries.findLast((entry) => entry.kind === "command" && !entry.automatic)).toMatchObject({
    command: spend,
  });

  const record = await playUntil(page, hands, isOver);
  expect(eventsOf(record).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["moved", "attack-resolved"]),
  );
  await expectFinalScore(page, record);
});

async function activated(page: Page) {
  await page.goto("./");
  await openFile(page, savedFile("active", [], { setup: SKIRMISH }));
  await playUntil(page, keyboard(page), stepIs("act"));
  const state = await storedState(page);
  return standing(state).find(({ id }) => state.step.kind === "act" && id === state.step.activation.fighter)!;
}

test("the cursor says what a move would cost, and lands where a click would", async ({ page }) => {
  const { id, at } = await activated(page);
  const [arrow, way] = at.y > 12 ? ["ArrowUp", -1] : ["ArrowDown", 1];
  const place = async () => fighterOf(await storedState(page), id).at!;
  await keys(page, `Shift+${arrow}`);
  await expect(announced(page, "cursor")).toContainText("0.1″ · 1 action");
  await keys(page, arrow, "Enter");
  const keyed = await place();
  expect(keyed.y).toBeCloseTo(at.y + 1.1 * way, 2);
  await keys(page, "z");
  expect(await place()).toEqual(at);
  await clickBoard(page, { x: at.x, y: at.y + 1.1 * way });
  expect((await place()).x).toBeCloseTo(keyed.x, 1);
  expect((await place()).y).toBeCloseTo(keyed.y, 1);
  await expect(announced(page, "cursor")).toHaveCount(0);
});

test("one live log speaks, the focus outlives its card, and ? lists the keys", async ({ page }) => {
  const { name } = await activated(page);
  await expect(button(page, new RegExp(`^${name}, `))).toHaveAccessibleName(
    /active, at [\d.]+″ from the west and [\d.]+″ from the north, nearest enemy \w+ [\d.]+″ to the (north|south)/,
  );
  await keys(page, "f");
  await expect(announced(page, "refusal")).toHaveText("No spend of Fate is advised now.");
  await expect(page.locator("[aria-live], [role=log], [role=alert], [role=status], output")).toHaveCount(1);

  await tabTo(page, button(page, /^End activation/));
  await keys(page, "Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(announced(page, "turn")).toContainText("pick a fighter");
  await expect(announced(page, "cursor")).toContainText("ready");

  await keys(page, "?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText(
    /waypoint.*Defend.*Zoom/,
  );
  await expectAccessible(page);
  await keys(page, "Escape");
  await expect(page.getByRole("application")).toBeFocused();
  await tabTo(page, button(page, "Menu"));
  await keys(page, "Enter");
  await expectAccessible(page);
  await tabTo(page, button(page, "Shortcuts"));
  await keys(page, "Enter");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await keys(page, "Escape");
  await expect(button(page, "Menu")).toBeFocused();
});
