import type { Page } from "@playwright/test";
import { writeRecord } from "../../src/base/files/record";
import type { Match } from "../../src/base/match/match";
import type { Might } from "../../src/might/rules/game";

/** Opens a prepared game from the home screen, and waits until its board is drawn. */
export async function openGame(page: Page, { record }: Match<Might>) {
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(writeRecord(record)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByTestId("board").locator("canvas").nth(2).waitFor();
  await nextFrames(page);
}

export function nextFrames(page: Page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Konva clears a layer before each redraw. The terrain's is the lowest. */
export async function countRedraws(page: Page) {
  const counts = await page.getByTestId("board").evaluateHandle((board) => {
    const counted = { terrain: 0, others: 0 };
    board.querySelectorAll("canvas").forEach((canvas, index) => {
      const pen = canvas.getContext("2d")!;
      const clear = pen.clearRect.bind(pen);
      pen.clearRect = (...area) => {
        counted[index === 0 ? "terrain" : "others"]++;
        clear(...area);
      };
    });
    return counted;
  });
  return () => counts.jsonValue();
}
