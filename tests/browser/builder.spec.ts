import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, expectAccessible, overflow } from "./table";

const row = (page: Page, place: number) => page.getByRole("group", { name: `Row ${place}`, exact: true });
const field = (page: Page, place: number, name: string) => row(page, place).getByLabel(name, { exact: true });
const limits = (page: Page) => page.getByRole("region", { name: "Limits" });

test.beforeEach(async ({ page }) => {
  await page.goto("./#/library/warbands");
  await button(page, "New warband").click();
});

test("limits follow the typing, and no slip, reload or surprise loses the list", async ({ page }) => {
  const name = page.getByLabel("Warband name");
  await name.fill("<b>Rats</b>");
  await page.getByRole("radio", { name: "Green" }).check();
  await button(page, "Add fighter").click();
  await page.keyboard.type("Ogre");
  await field(page, 2, "Class").selectOption("monster");
  await field(page, 2, "Might").fill("25");
  await expect(row(page, 2)).toContainText("Lasts 5 wounds: 25 › 12 › 6 › 3 › 1 › 0");
  await expect(limits(page)).toContainText("Legal, with 70 points to spend.");
  await field(page, 2, "Count").fill("4");
  await expect(limits(page)).toContainText(/5 over the limit.*4 Rare.*must be Basic.*Saved as a draft/);

  await field(page, 2, "Might").press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await expect(row(page, 2).getByRole("alert")).toContainText("It stays 25");
  await button(page, "Remove Ogre").click();
  await expect(row(page, 2)).toBeHidden();
  await button(page, "Undo change").click();
  await page.reload();
  await expect(field(page, 2, "Might")).toHaveValue("25");
  await expect(field(page, 2, "Count")).toHaveValue("4");
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await expectAccessible(page);

  const own = page.url();
  await button(page, "Surprise me").click();
  await expect(limits(page)).toContainText("Legal, with every point spent.");
  const surprise = page.url();
  await button(page, "Surprise me").click();
  expect(page.url()).toBe(surprise);
  await page.goto(own);
  await button(page, "Duplicate").click();
  await expect(name).toHaveValue("<b>Rats</b> (copy)");
  await button(page, "Delete").click();
  await page.getByRole("button", { name: /^Undo$/ }).click();
  await expect(page.getByRole("main")).toContainText("<b>Rats</b> (copy)");
});

test("a fighter takes an icon, or the chosen part of a photo", async ({ page }) => {
  const token = button(page, "Picture of Soldier");
  await token.click();
  await page.getByLabel("Search icons").fill("gob");
  const goblin = await button(page, "Goblin").locator("path").getAttribute("d");
  await button(page, "Goblin").click();
  await page.reload();
  await expect(token.locator("path").first()).toHaveAttribute("d", goblin!);

  await token.click();
  const picker = page.locator("dialog input[type=file]");
  await picker.setInputFiles({ name: "list.png", mimeType: "image/png", buffer: Buffer.from("3 Orcs") });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“list.png” is not a picture");

  const halves = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 400 });
    const pen = canvas.getContext("2d")!;
    pen.fillStyle = "red";
    pen.fillRect(0, 0, 400, 400);
    pen.fillStyle = "blue";
    pen.fillRect(400, 0, 400, 400);
    return canvas.toDataURL().split(",")[1]!;
  });
  await picker.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from(halves, "base64") });
  await page.getByLabel("Position of the photo").hover();
  await page.mouse.down();
  await page.mouse.move(10, 400, { steps: 3 });
  await page.mouse.up();
  await expectAccessible(page, "dialog");
  await button(page, "Use photo").click();
  await page.reload();

  // Left where it opened, the crop would be red on this side.
  const [red, , blue] = await token.locator("image").evaluate(async (shown) => {
    const image = Object.assign(new Image(), { src: shown.getAttribute("href") });
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(30, 80, 1, 1).data];
  });
  expect(blue! - red!).toBeGreaterThan(200);
});
