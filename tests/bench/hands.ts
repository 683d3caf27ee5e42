import type { Page } from "@playwright/test";
import type { Point } from "../../src/base/geometry/point";
import { BOARD_SIZE } from "../../src/might/rules/board";
import type { Hands } from "../browser/player";

/** Raises the events inside the page. Real input waits for a frame each time, which is too slow for ten games. */
export function quickHands(page: Page): Hands {
  function stroke(from: Point, to: Point) {
    return page.evaluate(
      ({ start, end, size }) => {
        const board = document.querySelector("[data-testid=board]")!;
        const box = document.querySelector("[data-testid=board-surface]")!.getBoundingClientRect();
        const steps = [
          ["move", start],
          ["down", start],
          ["move", end],
          ["up", end],
        ] as const;
        for (const [type, { x, y }] of steps) {
          const place = { clientX: box.x + (box.width * x) / size, clientY: box.y + (box.height * y) / size };
          board.dispatchEvent(
            new PointerEvent(`pointer${type}`, {
              ...place,
              pointerId: 1,
              pointerType: "mouse",
              isPrimary: true,
              bubbles: true,
            }),
          );
        }
      },
      { start: from, end: to, size: BOARD_SIZE },
    );
  }

  function press(name: RegExp) {
    return page.evaluate((wanted) => {
      const buttons = [...document.querySelectorAll("button")];
      const found = buttons.find((each) => wanted.test(each.ariaLabel ?? each.textContent.trim()));
      if (!found) throw new Error(`No button matches ${wanted}`);
      found.click();
    }, name);
  }

  return { press, pick: ({ at }) => stroke(at, at), move: ({ at }, to) => stroke(at, to) };
}
