import { expect, test } from "./fixtures";
import { button, expectAccessible } from "./table";

test("a force is built, kept as it is typed, and taken to a game", async ({ page }) => {
  await page.goto("./#/library/forces");
  await button(page, "New force").click();
  const field = (name: string) =>
    page.getByRole("group", { name: "Row 1" }).getByLabel(name, { exact: true });
  const limits = page.getByRole("region", { name: "Limits" });
  await page.getByLabel("Force name").fill("<b>Elms</b>");
  await field("Name").fill("Ent");
  await field("Speed").fill("0");
  await field("Range").fill("0");
  await expect(page.getByRole("alert")).toContainText("from 1 to 99");
  await field("Count").fill("30");
  await expect(limits).toContainText("30 figures can't deploy");
  await expectAccessible(page, "main");
  await button(page, "Undo change").click();
  await expect(limits).toContainText("Ready to play: 1 figure");
  await button(page, "Picture of Ent").click();
  await page.getByRole("button", { name: "Samurai", exact: true }).click();

  await page.reload();
  await expect(field("Speed")).toHaveValue("0");
  await expect(field("Range")).toHaveValue("3");
  await button(page, "Picture of Ent").click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText("Samurai");
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await expect(page).toHaveURL(/#\/grid\/new$/);
  await expect(page.locator("body")).toContainText("<b>Elms</b>");
});

test("a typed force is shown before it is saved, and travels by link", async ({ page }) => {
  await page.goto("./#/library/forces");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const list = page.getByLabel("Paste or type a list");
  const understood = page.getByRole("region", { name: "What was understood" });
  await list.fill("Miners\n3 Dark Dwarves: speed 2, range 1, attack 3, defence 2");
  await expect(understood.getByRole("listitem", { name: "Line 2" })).toContainText("No life is given");
  await expect(button(page, "Save to the library")).toBeDisabled();
  await button(page, "Mend").click();
  await page.keyboard.type("5");
  await expect(page.getByRole("dialog")).toContainText("3 figures · Ready to play");
  await button(page, "Save to the library").click();

  await expect(page.getByRole("heading", { name: "Force builder" })).toBeVisible();
  await button(page, "Export").click();
  await button(page, "Copy Link").click();
  await page.goto(await page.getByLabel("The force as Link").inputValue());
  await expect(page.getByRole("cell")).toHaveText([/Dark Dwarf ×\s3/, "2", "1", "3", "2", "5"]);
  await page.getByLabel("Force name").fill("Diggers");
  await button(page, "Save to the library").click();
  await page.getByRole("link", { name: "Forces" }).click();
  await expect(
    page.getByRole("region", { name: "Your forces" }).getByRole("heading", { level: 3 }),
  ).toHaveText(["Diggers", "Miners"]);
});
