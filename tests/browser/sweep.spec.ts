import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures";
import { button, card, expectAccessible, storedState, turnSentence } from "./table";

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const copiedText = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function planNovices(page: Page) {
  await page.goto("#/lab");
  await page.getByLabel("Played by").selectOption("novice");
}

test("a sweep is refused, stopped, run, copied and saved, and its value is played", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await planNovices(page);
  await page.getByRole("radio", { name: "Sweep" }).check();
  const sweep = card(page, "Sweep");
  await field(page, "To").fill("99");
  await button(page, "Run").click({ force: true });
  await expect(page.getByRole("status").filter({ hasText: "a sweep takes at most 25" })).toBeFocused();

  await field(page, "To").fill("22");
  await field(page, "Step").fill("8");
  await field(page, "Games a value").fill("1000");
  await button(page, "Run").click();
  await expect(sweep).toContainText("of up to 4,000 games");
  await button(page, "Stop").click();
  await expect(sweep).toContainText("before it had an answer");
  await expect(button(page, "Play this")).toHaveCount(0);

  await field(page, "Games a value").fill("4");
  await button(page, "Run").click();
  await page.getByRole("link", { name: "Saved experiments" }).click();
  await page.goBack();
  await expect(sweep).toContainText("In 4 games there on fresh seeds");
  await expect(sweep.getByRole("img", { name: /At 6: .*At 14: .*At 22: / })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Copy paragraph").click();
  await expect
    .poll(() => copiedText(page))
    .toMatch(/First side’s Fate.*fresh seeds.*16 games between computer players, seed 1/);
  await button(page, "Copy picture").click();
  await expect(sweep).toContainText("The picture is copied.");
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item!.getType("image/png"))).width;
  });
  expect(width).toBe(1440);

  await field(page, "Seed").fill("2");
  await expect(sweep).toContainText("before your latest changes");
  await field(page, "Seed").fill("1");
  await page.reload();
  await page.getByLabel("Value to play or save").selectOption("22");
  await expect(sweep).not.toContainText("before your latest changes");
  await sweep.getByRole("button", { name: "Save" }).click();
  await expect(sweep).toContainText("In your library as “First side’s Fate at 22”.");

  await button(page, "Play this").click();
  await page.getByLabel("Place the shrines and fighters for us").check();
  await button(page, "Start").click();
  await expect(turnSentence(page)).toBeVisible();
  expect((await storedState(page)).options).toMatchObject({ startingFateA: 22, startingFateB: null });
});

test("one worker and three give the same answer", async ({ page }) => {
  await planNovices(page);
  await page.getByRole("radio", { name: "Sweep" }).check();
  await field(page, "Step").fill("7");
  await field(page, "Games a value").fill("4");
  const answers: (string | null)[][] = [];
  for (const value of [1, 4]) {
    await page.evaluate(
      (value) => void Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      value,
    );
    await Promise.all([page.waitForEvent("worker"), button(page, "Run").click()]);
    const fresh = await page.getByText("the most even value").textContent();
    answers.push([
      fresh,
      await card(page, "Sweep").getByRole("img", { name: "Score of" }).getAttribute("aria-label"),
    ]);
  }
  expect(answers[1]).toEqual(answers[0]);
});

test("with no clipboard, a run's picture is downloaded and its paragraph shown", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await planNovices(page);
  await field(page, "Games").fill("2");
  await button(page, "Run").click();
  await button(page, "Copy paragraph").click();
  await expect(field(page, "Paragraph")).toHaveValue(/Dragon Temple scored \d+% .* in 2 games/);
  await button(page, "Copy picture").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download picture").click(),
  ]);
  expect((await readFile(await download.path())).toString("latin1", 1, 4)).toBe("PNG");
});
