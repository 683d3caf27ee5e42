import type { Page } from "@playwright/test";
import { beforeLast } from "../../src/base/core/plan";
import { towards } from "../../src/base/geometry/point";
import type { ReadyPuzzle } from "../../src/might/content/puzzles/puzzle";
import { stateIn } from "../../src/might/content/puzzles/scene";
import { fighterOf } from "../../src/might/rules/fighters";
import { might } from "../../src/might/rules/game";
import { expect } from "./fixtures";
import { button, card, clickBoard, dragBoard } from "./table";

/** In inches, how far from the answer's own spot each drop lands. */
const SLOPPY = 0.1;

/** Plays the answer with the mouse, and then lets the dice stand and ends the activation. */
export async function playAnswer(page: Page, { scene, answer }: ReadyPuzzle): Promise<void> {
  for (const [index, command] of answer.entries()) {
    const state = beforeLast(might, stateIn(scene), answer.slice(0, index + 1));
    if (command.kind === "raise") await button(page, "+1 to the action die").click();
    if (command.kind === "defend") await button(page, /^Defend/).click();
    if (command.kind === "move") {
      const next = answer[index + 1];
      const target = next?.kind === "attack" ? fighterOf(state, next.target).at! : { x: 0, y: 0 };
      const goal = towards(command.path.at(-1)!, target, SLOPPY);
      await dragBoard(page, fighterOf(state, scene.active).at!, goal);
    }
    if (command.kind === "attack") {
      await clickBoard(page, fighterOf(state, command.target).at!);
      await page.keyboard.press(String(command.dice));
      await button(page, /^Roll \d/).click();
    }
  }
  const onwards = button(page, /^Accept/)
    .or(button(page, "End activation"))
    .and(page.locator(":not([aria-disabled=true])"));
  const verdict = card(page, "Verdict");
  await expect(async () => {
    if (!(await verdict.isVisible())) await onwards.first().click({ timeout: 1000 });
    await expect(verdict).toBeVisible({ timeout: 1000 });
  }).toPass();
}
