import type { Page } from "@playwright/test";
import { seededDice, seededRandom } from "../../src/base/core/dice";
import { writeRecord } from "../../src/base/files/record";
import { quickCommand } from "../../src/might/content/setup";
import type { Command } from "../../src/might/rules/command";
import { apply, might } from "../../src/might/rules/game";
import type { Options } from "../../src/might/rules/options";
import { openingState } from "../../src/might/rules/start";
import type { State } from "../../src/might/rules/state";
import { allowed, setupOf, stateAt, type Cast, type Scene } from "../might/rules/position";
import { button, openFile, savedFile, SKIRMISH } from "./table";

/** A seed whose dice open with these faces. */
export function seedFor(faces: readonly number[]): number {
  for (let seed = 0; ; seed++) {
    const dice = seededDice(seed);
    if (faces.every((face) => dice() === face)) return seed;
  }
}

/** Opens a prepared position as a player would: from a saved file. */
export async function openPosition(
  page: Page,
  cast: Cast,
  scene: Scene & Partial<Pick<State, "traits">> = {},
  faces: readonly number[] = [],
) {
  const state = stateAt(cast, { shrines: [[12, 12]], ...scene });
  const json = writeRecord({
    id: "position",
    game: might.id,
    revision: might.revision,
    dice: { mode: "seeded", seed: seedFor(faces) },
    setup: setupOf(scene),
    opening: { state: { ...state, traits: scene.traits ?? state.traits }, events: [] },
    entries: [],
  });
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a saved file").click();
  await (
    await chooser
  ).setFiles({ name: "position.json", mimeType: "application/json", buffer: Buffer.from(json) });
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
}

export async function openAtPicking(page: Page, id: string, missions: Options["missions"]) {
  const setup = { ...SKIRMISH, options: { ...SKIRMISH.options, missions } };
  const [random, dice] = [seededRandom(1), seededDice(1)];
  const commands: Command[] = [];
  for (let state = openingState(setup); state.step.kind !== "missions";) {
    commands.push(quickCommand(state, random));
    state = allowed(apply(state, commands.at(-1)!, dice)).state;
  }
  await page.goto("./");
  await openFile(page, savedFile(id, commands, { setup, bare: true }));
}
