// What other people's browsers do to a page: translate it, run extensions in it, take its canvases, or be old.
import type { Page } from "@playwright/test";
import { nextFrames } from "./board";
import { expect, test } from "./fixtures";
import { isOver, mouse, playUntil } from "./player";
import { button, openFile, savedFile, SKIRMISH, storedRecord, turnSentence } from "./table";
import { startTranslating, STYLES } from "./translator";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function skirmish(page: Page) {
  await page.goto("./");
  await openFile(page, savedFile("skirmish", [], { setup: SKIRMISH }));
  await expect(button(page, /^Roll off/)).toBeVisible();
}

/** The text on the page that differs from what React last asked for, case apart. */
function staleText(): string[] {
  interface Fiber {
    type: unknown;
    memoizedProps: string | { children?: unknown } | null;
    child: Fiber | null;
    sibling: Fiber | null;
    stateNode: Element;
  }
  const root = document.getElementById("root")!;
  const key = Object.keys(root).find((name) => name.startsWith("__reactContainer"))!;
  const stale: string[] = [];
  function textOf(fiber: Fiber): string {
    const { type, memoizedProps: props, stateNode: element } = fiber;
    if (typeof props === "string") return props;
    let wanted = "";
    for (let child = fiber.child; child; child = child.sibling) wanted += textOf(child);
    if (typeof type !== "string") return wanted;
    if (["string", "number"].includes(typeof props?.children)) wanted = String(props!.children);
    if (element.textContent.toUpperCase() !== wanted.toUpperCase())
      stale.push(`${element.textContent} ≠ ${wanted}`);
    return wanted;
  }
  textOf(Reflect.get(root, key).stateNode.current);
  return stale.slice(0, 1);
}

for (const style of STYLES) {
  test(`a page translated by ${style} plays on, and no text in it is ever stale`, async ({ page }) => {
    await skirmish(page);
    await page.evaluate(startTranslating, style);
    const hands = mouse(page);
    const press = (name: RegExp) => hands.press(new RegExp(name, "i"));
    const done = style === "sentences" ? isOver : ({ round }: { round: number }) => round === 2;
    await playUntil(page, { ...hands, press }, done, async () => {
      expect(await page.evaluate(staleText)).toEqual([]);
      return storedRecord(page);
    });
    await expect(page.getByRole("log")).toContainText("ROUND 2 OF 2");
    await expect(turnSentence(page)).not.toContainText(/[a-z]/);
  });
}

test("an extension's faults leave the game alone", async ({ page, problems }) => {
  problems.expect(/Not ours|uncaught error: (Object|undefined|Refused)/);
  await skirmish(page);
  for (const fault of [
    "throw new Error('Not ours')",
    "Promise.reject(new Error('Not ours'))",
    "Promise.reject('Refused')",
  ]) {
    for (const source of ["\n//# sourceURL=chrome-extension://abc/content.js", ""]) {
      const raised = page.waitForEvent("pageerror");
      await page.evaluate(`setTimeout(() => { ${fault} })${source}`);
      await raised;
    }
  }
  await button(page, /^Roll off/).click();
  await expect(page.getByRole("log")).toContainText("Roll-off");
});

test.describe("at 150% scaling", () => {
  test.use({ deviceScaleFactor: 1.5 });

  test("every picture comes back as it was after the graphics card is reset", async ({ page }) => {
    // A reset blanks every canvas, on the page or off it, and forgets its transform.
    await page.addInitScript(() => {
      const pens = new Set<CanvasRenderingContext2D>();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        const pen = getContext.apply(this, args);
        pens.add(pen);
        return pen;
      };
      addEventListener("graphics-reset", () => {
        const lost = [...pens];
        for (const pen of lost) pen.reset();
        for (const type of ["contextlost", "contextrestored"])
          for (const pen of lost) pen.canvas.dispatchEvent(new Event(type));
      });
    });
    const pictures = () =>
      page.locator("canvas").evaluateAll((all: HTMLCanvasElement[]) =>
        all.map((canvas) => {
          const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
          pen.drawImage(canvas, 0, 0);
          const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
          return new Uint32Array(data.buffer).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
        }),
      );
    async function expectRecovery() {
      await expect.poll(async () => (await pictures()).filter(Boolean).length).toBeGreaterThan(1);
      await nextFrames(page);
      const before = await pictures();
      await page.evaluate(() => dispatchEvent(new Event("graphics-reset")));
      await expect.poll(pictures).toEqual(before);
    }
    await skirmish(page);
    await expectRecovery();
    await expectRecovery();
    await page.goto("./#/library/battlefields");
    await expect(page.getByTestId("board")).toBeHidden();
    await expectRecovery();
  });
});

test("a browser that is too old says so, even if it can't read the game's scripts", async ({ page }) => {
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("./");
  await expect(page.getByText("too old")).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121/s);
});
