import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, expectAccessible, openFile } from "./table";

// B's Claim LZ is still secret, and has scored 2 VP.
const buffer = readFileSync(new URL("../saves/secrets-1.json", import.meta.url));

test("a saved game shows no secret VP, and is downloaded only after a warning", async ({ page }) => {
  const warning = page.getByRole("dialog", { name: "The file will hold secret missions" });
  const files: string[] = [];
  page.on("download", (download) => files.push(download.suggestedFilename()));
  await page.goto("./");
  await openFile(page, { name: "secrets.json", mimeType: "application/json", buffer });

  await button(page, "Menu").click();
  await button(page, "Save as a file").click();
  await expect(warning).toBeVisible();
  await expectAccessible(page, "dialog[open]");
  await page.keyboard.press("Escape");
  await expect(warning).toBeHidden();

  const score = /Dragon Temple 0 – 0 Invaders.*secret VP not counted/;
  await page.goto("./#/");
  await expect(button(page, "Continue")).toContainText(score);
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByRole("main")).toContainText(score);

  await button(page, "Back up everything").click();
  await expect(warning).toContainText("A game in this backup");
  await button(page, "Cancel").click();
  await button(page, "Export").click();
  await expect(warning).toBeVisible();
  await button(page, "Download anyway").click();
  await expect.poll(() => files).toEqual(["might-and-fate-secrets-1.json"]);
});
