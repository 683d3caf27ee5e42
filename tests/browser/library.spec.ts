import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, expectAccessible, storedRecord } from "./table";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const item = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const warbandName = (page: Page) => page.getByLabel("Warband name");
const sample = (name: string) => readFileSync(new URL(`../saves/${name}-1.json`, import.meta.url), "utf8");

async function backUp(page: Page, name = "Back up everything") {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  const path = await (await download).path();
  return { path, items: new Set(JSON.parse(readFileSync(path, "utf8")).items) };
}

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

test("a warband and a battlefield are made and played, backed up, wiped and restored", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await link(page, "Warbands").click();
  await button(page, "New warband").click();
  await warbandName(page).fill("Pond Guard");
  await page.getByRole("group", { name: "Row 1" }).getByLabel("Count", { exact: true }).fill("3");
  await button(page, /^Play$/).click();

  await page.goto("./#/library/battlefields");
  await button(page, "New battlefield").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Duck Pond");
  await button(page, "Add pond").click();
  await button(page, /^Play/).click();
  await button(page, /^Start/).click();
  await button(page, /^Roll off/).click();
  const played = await storedRecord(page);
  expect(played.setup).toMatchObject({
    warbands: { A: { name: "Pond Guard", fighters: { length: 3 } } },
    battlefield: { name: "Duck Pond", terrain: [{ look: "pond" }] },
  });

  await page.goto("./#/library");
  await button(page, "Rename").click();
  await page.keyboard.type("The final");
  await page.keyboard.press("Enter");
  await expect(item(page, "The final")).toBeVisible();
  const backup = await backUp(page);
  expect(backup.items.size).toBe(3);

  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "all",
  });
  await page.reload();
  await expect(page.getByText("No game is in progress.")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(backup.path);
  await expect(page.getByRole("dialog")).toContainText("Added: 3");
  await expectAccessible(page);
  await page.reload();
  expect((await backUp(page)).items).toEqual(backup.items);
  await link(page, "The final").click();
  expect((await storedRecord(page)).entries.slice(0, played.entries.length)).toEqual(played.entries);
});

test("dropped files find their shelf, and a deletion can be undone from another screen", async ({ page }) => {
  await page.goto("./#/library");
  await drop(page, "any name.txt", sample("warband"));
  await button(page, "Done").click();
  await expect(item(page, "Marsh Wardens")).toContainText("2 fighters · 36 points");
  await expectAccessible(page);
  await item(page, "Marsh Wardens").getByRole("button", { name: "Delete" }).click();
  await expect(item(page, "Marsh Wardens")).toBeHidden();
  await link(page, "Home").click();
  await button(page, "Undo").click();
  await link(page, "Warbands").click();
  await expect(item(page, "Marsh Wardens")).toBeVisible();

  await drop(page, "later.json", sample("battlefield").replace('"version": 1', '"version": 7'));
  await expect(page.getByRole("alert")).toContainText("format version 7");
  await button(page, "Done").click();
  await drop(page, "list.csv", "Name,Class,Might\nPikeman,Soldier,7\n");
  await expect(page.getByRole("dialog")).toContainText("Pikeman");
});

test("neither a reload at once nor a second tab loses a change", async ({ page, context }) => {
  await page.goto("./#/library/warbands");
  await button(page, "New warband").click();
  // The click and the reload share one task, so no write can be confirmed between them.
  const loaded = page.waitForEvent("load");
  await page.getByRole("radio", { name: "Teal" }).evaluate((element: HTMLElement) => {
    element.click();
    location.reload();
  });
  await loaded;
  await expect(page.getByRole("radio", { name: "Teal" })).toBeChecked();

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(warbandName(second)).toHaveValue("New warband");
  await warbandName(page).fill("First");
  await expect(warbandName(second)).toHaveValue("First");
  await warbandName(second).fill("Second");
  await expect(warbandName(page)).toHaveValue("Second");
  // Undoing the first tab's change would now undo the second's too.
  await expect(button(page, /^Undo/)).toBeDisabled();
  await warbandName(page).fill("Third");
  await expect(warbandName(second)).toHaveValue("Third");
  await page.goto("./#/library/warbands");
  await expect(
    page.getByRole("region", { name: "Your warbands" }).getByRole("heading", { level: 3 }),
  ).toHaveText(["Third"]);
});

test("with storage forbidden, a warband is built under a warning that offers a backup", async ({ page }) => {
  await page.addInitScript(() => {
    // As in Firefox with site data blocked.
    window.BroadcastChannel = new Proxy(BroadcastChannel, {
      construct() {
        throw new DOMException("The operation is insecure", "SecurityError");
      },
    });
    indexedDB.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await page.goto("./#/library/warbands");
  await button(page, "New warband").click();
  await warbandName(page).fill("Unstored");
  await expect(page.getByRole("alert")).toContainText("does not allow storage");
  await button(page, "Download a backup").click();
  expect([...(await backUp(page, "Download a partial backup")).items]).toMatchObject([
    { file: { name: "Unstored" } },
  ]);
});

test("a table of creatures is pasted, put right, saved and exported, and is not added twice", async ({
  page,
}) => {
  await page.goto("./#/library/creatures");
  await button(page, /^Import$/).click();
  const table = readFileSync(new URL("../pools/files/creatures.csv", import.meta.url), "utf8");
  await page.getByLabel("Paste or type a list").fill(table.replace("2d6+1", "lots"));
  const troll = page.getByRole("listitem", { name: "Line 2", exact: true });
  await expect(troll).toContainText("“Bog Troll”, damage of attack 2");
  await troll.getByRole("button", { name: "Correct line 2" }).click();
  await expectAccessible(page);
  await troll.getByLabel("Damage 2").fill("2d6+1");
  await expect(page.getByRole("dialog")).toContainText("4 creatures · Ready to clash");
  await button(page, "Save to the library").click();
  await expect(item(page, "Bog Troll").getByRole("definition")).toHaveText(["3d6", "4d6", "3d6"]);

  const download = page.waitForEvent("download");
  await button(page, "Export all as CSV").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  await drop(page, "creatures.csv", `${exported}Wolf,d6,5,4,Bite,d6,Str+d4`);
  await button(page, "Save to the library").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
    "Ballista",
    "Bandit",
    "Bog Troll",
    "Fée",
    "Wolf",
  ]);
  await item(page, "Bog Troll").getByRole("link", { name: "Edit" }).click();
  await expect(page.getByLabel("Toughness", { exact: true })).toHaveValue("11 (3)");
});

test("a dropped experiment finds its shelf, and every tab fits on one line of a tablet", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.goto("./#/library");
  await drop(page, "experiment.json", sample("experiment"));
  await button(page, "Done").click();
  await expect(item(page, "Without criticals")).toContainText("Marsh Wardens against Reed Cutters");
  const [first, last] = [link(page, "Games in progress"), link(page, "Experiments")];
  expect((await last.boundingBox())?.y).toBe((await first.boundingBox())?.y);
  await expect(last).toBeInViewport({ ratio: 1 });
});
