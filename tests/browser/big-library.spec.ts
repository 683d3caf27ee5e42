import { after, deployed } from "../might/files/played";
import { expect, test } from "./fixtures";
import { storeOldGames } from "./many-games";
import { button, card, expectAccessible } from "./table";

const playing = deployed();
const conceded = after(playing, { kind: "concede", side: "A" });

test("the first release's games are shelved a page at a time", async ({ page }) => {
  await page.goto("./#/nowhere");
  await storeOldGames(page, 38, playing, [conceded]);
  await page.goto("./#/library/finished");
  const cards = card(page, "Finished games").getByRole("listitem");
  await expect(page.getByRole("navigation", { name: "Pages" })).toContainText("of 37");
  await expect(cards).toHaveCount(12);
  await expect(cards.first().getByRole("img", { name: /^Map of/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next page").click();
  await expect(cards.first().getByRole("link", { name: "Open" })).toHaveAttribute("href", /game-13$/);
  await button(page, "Next page").dblclick();
  await expect(cards).toHaveCount(1);
  await page.getByLabel("Page", { exact: true }).selectOption("37 to 37");
  await expect(cards).toHaveCount(1);
  await cards.getByRole("button", { name: "Delete" }).click();
  await expect(cards).toHaveCount(12);
  await page.goto("./#/");
  await expect(button(page, "Continue")).toContainText("Round 1");
});

test("copies of an item are named apart, and their shelf is paged", async ({ page }) => {
  await page.goto("./#/library/battlefields");
  await card(page, "Ready battlefields").getByRole("button", { name: "Copy" }).first().click();
  await expect(page).toHaveURL(/#\/battlefield\//);
  await page.goBack();
  const cards = card(page, "Your battlefields").getByRole("listitem");
  for (let copies = 1; copies <= 12; copies++) {
    await expect(cards).toHaveCount(copies);
    // With no key between them, two presses would be taken for one gesture.
    await page.keyboard.press("Tab");
    await cards.first().getByRole("button", { name: "Duplicate" }).press("Enter");
  }
  await expect(page.getByRole("navigation", { name: "Pages" })).toContainText("of 13");
  expect(new Set(await cards.getByRole("heading").allTextContents()).size).toBe(12);
  await button(page, "Next page").click();
  await expect(cards).toHaveCount(1);
});

test("games that can't be read are never said to be none", async ({ page }) => {
  await page.addInitScript(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await page.goto("./");
  await expect(button(page, "Continue")).toContainText("could not be read");
  await expect(button(page, "Reload")).toBeVisible();
  for (const shelf of ["games", "finished"]) {
    await page.goto(`./#/library/${shelf}`);
    await expect(page.getByText("Your saved games could not be read.")).toBeVisible();
  }
});
