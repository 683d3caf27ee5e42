import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { warbandCode } from "../../src/might/files/lists/link";
import type { Warband } from "../../src/might/rules/warband";
import { expect, test } from "./fixtures";
import { button, expectAccessible } from "./table";

const understood = (page: Page) => page.getByRole("region", { name: "What was understood" });
const list = (page: Page) => page.getByLabel("Paste or type a list");
const save = (page: Page) => button(page, "Save to the library");

async function openImport(page: Page) {
  await page.goto("./#/library/warbands");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(list(page)).toBeFocused();
}

test("a pasted list names its bad line, and is shown before it is saved", async ({ page }) => {
  await openImport(page);
  const text = "Bog Folk\n3 Trolls (Monsters M35)\n2 Goblins (Soldiers)";
  await list(page).fill(text);
  await expect(understood(page)).toContainText(/Line 3 .*Might/);
  await expect(save(page)).toBeDisabled();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(list(page)).toHaveValue(text);

  await button(page, "Line 3").click();
  await page.keyboard.insertText("2 Goblins (Soldiers M3)");
  await expect(understood(page)).toContainText("5 fighters · 111 points · Draft");
  await expect(page.getByRole("region", { name: /^Not legal/ }).getByRole("listitem")).toHaveCount(3);
  await expect(page.getByLabel("Warband name")).toHaveValue("Bog Folk");
  await expectAccessible(page, "dialog");

  await page.getByLabel("Warband name").fill("Fen Folk");
  await save(page).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goto("./#/library/warbands");
  await page.reload();
  await expect(page.getByText("Fen Folk")).toBeVisible();
});

test("a file is dropped or picked, and the pasted text is kept", async ({ page }) => {
  await openImport(page);
  await list(page).fill("Hero, Monster, 16");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Name;Class;Might;Paint\nOrc;Warrior;9;green\n"], "orcs.csv"));
    return transfer;
  });
  await list(page).dispatchEvent("drop", { dataTransfer });
  await expect(understood(page)).toContainText("1 fighter · 9 points · Legal");
  await expect(page.getByRole("region", { name: "Passed over or interpreted" })).toContainText("Paint");
  await expect(page.getByRole("dialog")).toHaveCount(1);

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (
    await chooser
  ).setFiles({ name: "big.csv", mimeType: "text/csv", buffer: Buffer.alloc(10 * 1024 * 1024 + 1) });
  await expect(understood(page)).toContainText("larger than the limit of 10 MB");
  await expect(save(page)).toBeDisabled();
  await expect(list(page)).toHaveValue("Hero, Monster, 16");
});

const ODD: Warband = {
  name: "<i>Odd</i> & co",
  colour: "teal",
  trait: "swift",
  fighters: [
    { name: "<b>Bold</b>, 2", class: "sniper", might: 30 },
    { name: "=1+1", class: "drone", might: 7 },
  ],
};

async function expectOdd(page: Page) {
  await expect(page.getByLabel("Warband name")).toHaveValue(ODD.name);
  await expect(page.getByRole("cell")).toHaveText(["<b>Bold</b>, 2", "Sniper", "30", "=1+1", "Drone", "7"]);
  await expect(page.getByText("Swift.", { exact: true })).toBeVisible();
}

test("a link shows its warband, and each export comes back the same", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`./#/shared/${warbandCode(ODD)}`);
  const link = page.url();
  await expectOdd(page);
  await expectAccessible(page);
  await save(page).click();
  await expect(page).toHaveURL(/#\/warband\//);

  await button(page, "Export").click();
  const exports: string[] = [];
  for (const way of ["JSON", "CSV", "Text"]) {
    const download = page.waitForEvent("download");
    await button(page, `Download ${way}`).click();
    exports.push(await readFile(await (await download).path(), "utf8"));
  }
  await button(page, "Copy Link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectAccessible(page, "dialog");

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy Text").click();
  await expect(page.getByText("The browser would not copy it.")).toBeVisible();
  await expect(page.getByLabel("The warband as Text")).toBeFocused();

  await openImport(page);
  for (const text of [...exports, link]) {
    await list(page).fill(text);
    await expect(save(page)).toBeEnabled();
    await expectOdd(page);
  }

  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("heading", { name: "This link's warband can't be read" })).toBeVisible();
});
