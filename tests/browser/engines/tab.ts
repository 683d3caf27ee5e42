import { expect } from "@playwright/test";
import { setTimeout as pause } from "node:timers/promises";
import { distance, between, type Point } from "../../../src/base/geometry/point";
import type { Hands } from "../player";
import type { Driver } from "./drivers";

/** Only catches a hang. */
const PATIENCE = { timeout: 30_000, intervals: [25, 50, 100, 250] };

/** What a scenario does with a page, the same over every driver. */
export function tabOf(driver: Driver) {
  /** Runs a function in the page. It can use nothing from outside itself but its arguments. */
  function run<Args extends unknown[], Value>(inPage: (...args: Args) => Value, ...args: Args) {
    return driver.evaluate(`(${inPage})(...${JSON.stringify(args)})`) as Promise<Awaited<Value>>;
  }

  async function waitFor<Value>(what: string, find: () => Promise<Value | null>): Promise<Value> {
    let found: Value | null = null;
    await expect.poll(async () => (found = await find()), { ...PATIENCE, message: what }).toBeTruthy();
    return found!;
  }

  const text = (selector = "body") =>
    run((within) => document.querySelector<HTMLElement>(within)?.innerText ?? "", selector);

  let last: Point | null = null;
  /** The app ignores the second half of a double-click, so two presses on one spot are kept apart. */
  async function mouse(from: Point, ...through: Point[]) {
    if (last && distance(last, from) < 60) await pause(500);
    last = from;
    const pixel = ({ x, y }: Point) => [Math.round(x), Math.round(y)] as const;
    await driver.mouse(pixel(from), ...through.map(pixel));
  }

  /** The middle of the first control of that name that a click would reach. */
  const find = ({ source, flags }: RegExp) =>
    run(
      async (source, flags) => {
        for (const control of document.querySelectorAll<HTMLElement>("button, a")) {
          const name = control.getAttribute("aria-label") ?? control.innerText.trim();
          if (!new RegExp(source, flags).test(name)) continue;
          control.scrollIntoView({ block: "nearest" });
          const { left, top, width, height } = control.getBoundingClientRect();
          // A screen that is still filling moves its buttons.
          await new Promise((wake) => setTimeout(wake, 100));
          if (control.getBoundingClientRect().top !== top) return null;
          const [x, y] = [left + width / 2, top + height / 2];
          if (control.contains(document.elementFromPoint(x, y))) return { x, y };
        }
        return null;
      },
      source,
      flags,
    );

  async function onBoard({ x, y }: Point): Promise<Point> {
    const box = await waitFor("the board", () =>
      run(() => document.querySelector("[data-testid=board-surface]")?.getBoundingClientRect().toJSON()),
    );
    return { x: box.x + (box.width * x) / 24, y: box.y + (box.height * y) / 24 };
  }

  const hands: Hands = {
    press: async (name) => mouse(await waitFor(`a button ${name}`, () => find(name))),
    pick: async ({ at }) => mouse(await onBoard(at)),
    async move({ at }, end) {
      const [from, to] = [await onBoard(at), await onBoard(end)];
      await mouse(from, between(from, to, 0.5), to);
    },
  };

  return {
    ...driver,
    ...hands,
    run,
    text,
    waitFor,
    sees: (words: string | RegExp, within?: string) =>
      expect.poll(() => text(within), PATIENCE).toMatch(words),
    async upload(selector: string, path: string) {
      await waitFor(selector, () => run((input) => document.querySelector(input) !== null, selector));
      await driver.upload(selector, path);
    },
  };
}

export type Tab = ReturnType<typeof tabOf>;
