import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { cage, monkey } from "./monkey";
import { button, fixChance, openFile, savedFile, SKIRMISH } from "./table";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 30);
/** How far it may wander onto other screens before it is brought back. */
const LEASH = 3;

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Goes to an address, and presses these buttons in turn. */
const at =
  (address: string, ...names: (string | RegExp)[]) =>
  async (page: Page) => {
    await page.goto(`./#${address}`);
    for (const name of names) await button(page, name).first().click();
  };

async function table(page: Page, setup = SKIRMISH) {
  await page.goto("./");
  await openFile(page, savedFile("monkey", [{ kind: "roll-off" }], { setup }));
  await page.getByTestId("board-surface").waitFor({ state: "attached" });
}

async function fromMenu(page: Page, choice: string) {
  await table(page);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(choice, { exact: true }).first().click();
}

const SCREENS: Record<string, (page: Page) => Promise<void>> = {
  home: at("/"),
  "the table": (page) => table(page),
  "a game with secrets": (page) =>
    table(page, { ...SKIRMISH, options: { ...SKIRMISH.options, missions: "competitive" } }),
  "the grid's table": at("/grid/new", /^Start/),
  "the demo": at("/demo"),
  "a lesson": at("/learn/charging"),
  "a replay": (page) => fromMenu(page, "Replay and review"),
  "the sandbox": (page) => fromMenu(page, "Sandbox"),
  "the warband builder": at("/library/warbands", "Surprise me"),
  "the force builder": at("/library/forces", "New force"),
  "the battlefield editor": at("/library/battlefields", "Generate"),
  "the map editor": at("/library/maps", "New map"),
  "the library": at("/library/warbands"),
  "the lab": at("/lab"),
  "the calculator": at("/odds"),
  "combat pools": at("/pools"),
  "New game": at("/new"),
  "New grid game": at("/grid/new"),
  "the rules": at("/rules"),
  "the workshop": at("/workshop", "Copy", /^Soldier/),
};

Object.entries(SCREENS).forEach(([screen, open], index) => {
  test(`a monkey can't break ${screen}`, async ({ page }) => {
    const errors: string[] = [];
    page.on("pageerror", ({ stack, message }) => errors.push(stack ?? message));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    await fixChance(page, SEED);
    await cage(page, SEED);
    await open(page);
    await page.waitForLoadState("networkidle");
    await page.getByRole("heading").first().waitFor({ state: "attached" });
    const home = page.url();
    const { step, trail } = monkey(page, SEED * 100 + index);
    const story = () => [`MONKEY_SEED=${SEED}, whose last steps were:`, ...trail.slice(-20)].join("\n  ");
    const crashed = () => page.evaluate(() => document.body.textContent.includes("Something went wrong"));

    for (let made = 0, away = 0; made < STEPS; made++) {
      await step().catch((error: unknown) => errors.push(String(error)));
      if (made % 5 === 4 || page.url() !== home || made === STEPS - 1)
        if (await crashed()) errors.push("The crash screen is up.");
      if (errors.length > 0) break;
      away = page.url() === home ? 0 : away + 1;
      if (away < LEASH) continue;
      trail.push(`return from ${new URL(page.url()).hash}`);
      await page.goto(home);
    }
    expect(errors, story()).toEqual([]);
  });
});
