import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { warbandCode } from "../../src/might/files/lists/link";
import type { Warband } from "../../src/might/rules/warband";
import { workbook } from "../might/files/lists/reading";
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

const line = (page: Page, number: number) =>
  page.getByRole("listitem", { name: `Line ${number}`, exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const file = (name: string, contents: string | Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(contents),
});
const sample = (name: string) => readFileSync(new URL(`../saves/${name}-1.json`, import.meta.url), "utf8");

async function choose(page: Page, label: string, files: ReturnType<typeof file>[]) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(files);
}

test("a list with two bad lines is mended in the preview, and played with", async ({ page }) => {
  await openImport(page);
  const text =
    "Bog Folk\nTroll (Monster M24)\n2 Goblins (Soldiers)\nOdo, Wizzard, 12\n3x Spear (Warrior M8)\nGood luck!";
  await list(page).fill(text);
  await expect(dialog(page)).toContainText("4 fighters · 48 points · Legal");
  await expect(line(page, 3)).toContainText("no Might");
  await expect(line(page, 6)).toContainText("Passed over");
  await expect(button(page, "Save without 2 unread entries")).toBeEnabled();
  await expectAccessible(page, "dialog");

  await button(page, "2 lines to check").click();
  await page.keyboard.press("Enter");
  await page.keyboard.type("5");
  await expect(dialog(page)).toContainText("6 fighters · 58 points");
  await expectAccessible(page, "dialog");
  await page.keyboard.press("Escape");
  await line(page, 4).getByRole("button", { name: "Skip this line" }).click();
  await expect(line(page, 4)).toContainText("Skipped");
  await line(page, 4).getByRole("button", { name: "Undo" }).click();
  await page.keyboard.press("Enter");
  await line(page, 4).getByLabel("Class").selectOption("sniper");
  await line(page, 4).getByLabel("Name").fill("Odd Odo");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("7 fighters · 70 points · Legal");

  // Neither a stray Escape nor a new line above loses the corrections.
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(list(page)).toHaveValue(text);
  await list(page).fill(text.replace("Troll", "Hound (Beast M40)\nTroll"));
  await expect(dialog(page)).toContainText("8 fighters · 110 points · Not legal");
  await expect(line(page, 5)).toContainText("1 × Odd Odo");
  await line(page, 2).getByRole("button", { name: "Correct line 2" }).click();
  await line(page, 2).getByLabel("Might").fill("7");
  await expect(page.getByLabel("Warband name")).toHaveValue("Bog Folk");
  await page.getByLabel("Warband name").fill("Fen Folk");
  await save(page).click();

  await expect(page.getByRole("region", { name: "Limits" })).toContainText("Legal, with 23 points to spend.");
  await button(page, "Play").click();
  await button(page, "Start").click();
  await expect(page.getByTestId("board")).toBeVisible();
  await expect(page.locator("body")).toContainText("Fen Folk");
});

test("a doubt's other reading is one click away, and so is the way back", async ({ page }) => {
  await openImport(page);
  await list(page).fill(
    "Boss (Monster M20)\nOdo (Soldier M6)\n\nNext time I might swap the Boss for a Troll (Monster M28).",
  );
  const tally = dialog(page).getByText(/fighters · \d+ points/);
  await expect(tally).toContainText("2 fighters · 26 points");
  await line(page, 4).getByRole("button", { name: /Troll/ }).click();
  await expect(tally).toContainText("3 fighters · 54 points");
  await button(page, "Undo").click();
  await expect(tally).toContainText("2 fighters · 26 points");
});

test("files of every kind are opened together from the home screen, each by its own reader", async ({
  page,
}) => {
  await page.goto("./");
  const List = [
    ["Name", "Speed", "Range", "Attack", "Defence", "Life"],
    ["Otter", 2, 1, 3, 2, 5],
  ];
  await choose(page, "Open a saved file", [
    file("fées.csv", Buffer.from("Name;Class;Might\r\nFée;Warrior;9\r\n", "latin1")),
    file("otters.xlsx", new Uint8Array(workbook({ List }))),
    file("map.json", sample("map")),
    file("wolves.csv", "Name,Str,Parry,Toughness,Skill,Damage\nWolf,d6,5,4,d6,Str+d4"),
    file("rules.pdf", "%PDF-1.7"),
  ]);
  await expect(dialog(page)).toContainText(/Toll Bridge.*This is a PDF/);
  await button(page, "Done").click();
  await expect(dialog(page)).toContainText(/Import a warband.*File 1 of 3.*1\s× Fée/s);
  await save(page).click();
  await expect(dialog(page)).toContainText(/Import a force.*1\s× Otter/s);
  await button(page, "Skip this file").click();
  await expect(dialog(page)).toContainText(/Import creatures.*1 creature · Ready to clash/s);
  await save(page).click();
  await expect(page.getByRole("listitem", { name: "Wolf" })).toBeVisible();
  await page.getByRole("link", { name: "Warbands" }).click();
  await expect(page.getByRole("listitem", { name: "fées" })).toBeVisible();
});

test("the dialog takes a saved game or a list, and keeps the pasted text", async ({ page }) => {
  await openImport(page);
  await list(page).fill("Hero, Monster, 16");
  await choose(page, "Choose files", [
    file("game.json", sample("game")),
    file("big.csv", Buffer.alloc(10 * 1024 * 1024 + 1)),
  ]);
  await expect(page.getByRole("dialog", { name: "What was imported" })).toContainText(
    /Added: 1.*larger than the limit of 10 MB/,
  );
  await button(page, "Done").click();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Name;Class;Might;Paint\nOrc;Warrior;9;green\n"], "orcs.csv"));
    return transfer;
  });
  await list(page).dispatchEvent("drop", { dataTransfer });
  await expect(understood(page)).toContainText("orcs.csv");
  await expect(dialog(page)).toContainText("1 fighter · 9 points · Legal");
  await button(page, "Cancel").click();
  await page.getByRole("button", { name: "Import", exact: true }).click();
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
    await expect(page.getByLabel("Warband name")).toHaveValue(ODD.name);
    await expect(understood(page)).toHaveAttribute("aria-busy", "false");
    await save(page).click();
    await button(page, "Export").click();
    await button(page, "Copy JSON").click();
    await expect(page.getByLabel("The warband as JSON")).toHaveValue(exports[0]!);
    await openImport(page);
  }

  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("heading", { name: "This link's warband can't be read" })).toBeVisible();
});
