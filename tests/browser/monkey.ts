import type { Page } from "@playwright/test";
import { seededRandom } from "../../src/base/core/dice";

const KEYS = [
  ..."Space Space Space Enter Enter Escape Tab Shift+Tab Backspace Delete Control+z Control+Shift+Z".split(
    " ",
  ),
  ..."ArrowLeft ArrowRight ArrowUp ArrowDown PageUp PageDown Home End Shift+Enter".split(" "),
  ..."abcdefghikmnoprstvyz0123456.+-?",
];
const TEXTS = ["", "0", "3", "20", "-1", "1,5", "99999999999", "d12+3", "<b>x</b>", "Ünï 名前"];

/** Seeds the page's own chance, and keeps the monkey from the printer, the file picker and other sites. */
export async function cage(page: Page, seed: number) {
  page.on("filechooser", () => undefined);
  await page.addInitScript((start) => {
    let state = start;
    Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    window.print = () => undefined;
    for (const type of ["click", "auxclick"])
      addEventListener(
        type,
        (event) => {
          const link = (event.target as Element).closest?.("a");
          if (link?.protocol.startsWith("http") && link.origin !== location.origin) event.preventDefault();
        },
        true,
      );
  }, seed);
}

/** Runs in the page. Finds a control or a point of a board that a pointer could reach, by two shares of 1. */
async function aim([which, across, down]: number[]) {
  await new Promise(requestAnimationFrame);
  const within = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const shown = (selector: string) =>
    [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const controls = shown("button, a[href], input, select, textarea, summary, label");
  const boards = shown("[role=application], [data-testid=plan]");
  const onBoard = boards.length > 0 && which! < 0.35;
  const choices = onBoard ? boards : controls;
  const element = choices[Math.floor(((which! * 1000) % 1) * choices.length)];
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.getAttribute("aria-label") ?? element.textContent;
  return {
    x: Math.round(x + width * (onBoard ? across! : 0.5)),
    y: Math.round(y + height * (onBoard ? down! : 0.5)),
    name: `${element.localName} "${name.trim().slice(0, 30)}"`,
    takesText: element.matches("textarea, input:is([type=text], [type=search], :not([type]))"),
    options: element instanceof HTMLSelectElement ? element.length : 0,
  };
}

/** Each `step` is one careless gesture, which it notes in `trail` before making it. */
export function monkey(page: Page, seed: number) {
  const random = seededRandom(seed);
  const pick = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)]!;
  const trail: string[] = [];

  async function pressKey(held: boolean) {
    const key = pick(KEYS);
    trail.push(`${held ? "hold" : "press"} ${key}`);
    if (!held || (key.length > 1 && key.includes("+"))) return page.keyboard.press(key);
    for (let times = 0; times < 3; times++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }

  async function step() {
    const kind = random();
    const target = kind < 0.35 ? null : await page.evaluate(aim, [random(), random(), random()]);
    if (!target) return pressKey(kind < 0.05);
    const { x, y, name, takesText, options } = target;
    const note = (what: string) => trail.push(`${what} ${name} at ${x}, ${y}`);
    if (kind > 0.93) {
      const to = [x + Math.round(random() * 300) - 150, y + Math.round(random() * 300) - 150] as const;
      note(`drag to ${to.join(", ")} from`);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      return page.mouse.up();
    }
    const clickCount = kind > 0.75 ? 2 : 1;
    note(clickCount === 2 ? "double-click" : "click");
    await page.mouse.click(x, y, { clickCount });
    if (takesText) {
      const text = pick(TEXTS);
      trail.push(`type "${text}"`);
      await page.keyboard.press("Control+a");
      await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
    } else if (options > 0) {
      const keys = [pick(["Home", "End", "ArrowUp", "ArrowDown"]), "Enter"];
      trail.push(`choose by ${keys.join(", ")}`);
      for (const key of keys) await page.keyboard.press(key);
    }
  }

  return { step, trail };
}
