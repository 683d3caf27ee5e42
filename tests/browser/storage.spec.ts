import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, expectAccessible, openFile, savedFile, storedRecord } from "./table";

const BACKUP = JSON.parse(readFileSync(new URL("../saves/backup-1.json", import.meta.url), "utf8"));
const wardens = (page: Page) => page.getByRole("listitem", { name: "Marsh Wardens", exact: true });

async function restore(page: Page, backup: unknown, report: RegExp) {
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "", buffer });
  await expect(page.getByRole("dialog").locator("summary")).toHaveText([report]);
  await button(page, "Done").click();
}

test("a restore says what was stored, with no room and after the site's data is cleared", async ({
  page,
  context,
}) => {
  await page.goto("./#/library/warbands");
  const { origin } = new URL(page.url());
  const devtools = await context.newCDPSession(page);
  await expect(button(page, "New warband")).toBeVisible();
  await restore(page, BACKUP, /Added: 4/);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await expect(page.getByRole("alert")).toContainText("cleared or closed its storage");
  await restore(page, BACKUP, /Added: 4/);
  await page.reload();
  await expect(wardens(page)).toBeVisible();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1000 });
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  const file = JSON.parse(readFileSync(new URL("../saves/game-1.json", import.meta.url), "utf8"));
  const games = [..."abcdef"].map((id) => ({ id, savedAt: 1, file: { ...file, id } }));
  const larger = { ...BACKUP, items: [...BACKUP.items, ...games] };
  await restore(page, larger, /Not saved: 10/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await restore(page, larger, /Added: 10/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game in play is stored whole at its next move after the site's data is cleared", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await openFile(page, savedFile("cleared", []));
  const { entries } = await storedRecord(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "all",
  });
  await expect(page.getByRole("alert")).toContainText("cleared or closed its storage");
  // As if the reload came before the write, so that only the journal's note can bring the game back.
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The page is closing", "AbortError");
    };
  });
  await button(page, "Roll off").click();
  await page.reload();
  expect((await storedRecord(page)).entries).toEqual([...entries, expect.anything()]);
});

test("storage that stops answering is never taken for an empty library", async ({ page }) => {
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await page.addInitScript(() => {
    if (!sessionStorage.getItem("drop")) return;
    sessionStorage.removeItem("drop");
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await page.goto("./#/library/warbands");
  await restore(page, BACKUP, /Added: 4/);
  await page.evaluate(() => sessionStorage.setItem("drop", "yes"));
  await page.reload();
  await button(page, "Back up everything").click();
  await expect(page.getByRole("dialog", { name: "No backup was made" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await page.goto("./#/warband/warband");
  await expect(page.getByRole("heading", { name: "This warband could not be read" })).toBeVisible();
  await page.getByRole("alert").getByRole("button", { name: "Reload" }).click();
  await expect(page.getByLabel("Warband name")).toHaveValue("Marsh Wardens");
  expect(downloads).toEqual([]);

  await page.goto("./#/library/warbands");
  await expect(page.getByText("may clear what you save")).toBeVisible();
  await expect(page.getByText("No backup is on record")).toBeVisible();
  await button(page, "Back up everything").click();
  await expect(page.getByText("Last backup:")).toBeVisible();
  await page.goto("./");
  await button(page, "Take it along").click();
  await expect(page.getByRole("dialog")).toContainText(/may clear what you save.*Last backup:/);
});
