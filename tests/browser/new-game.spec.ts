import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, expectAccessible, openFile, overflow, savedFile } from "./table";

const GAME = /#\/game\/[\w-]+$/;

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const otherGames = (page: Page) => page.getByRole("region", { name: "Other saved games" }).getByRole("link");

async function goHome(page: Page) {
  await expect(page).toHaveURL(GAME);
  const address = page.url();
  await page.goto("./#/");
  return address;
}

test("the home screen gives credit, and a new game never discards another", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Continue")).toHaveAccessibleDescription("No game is in progress");
  await expect(button(page, "Continue")).toBeDisabled();
  await expect(page.getByRole("contentinfo")).toContainText(/Deathzap.*game-icons\.net.*CC BY 3\.0.*Cinzel/);
  await expect(page.getByRole("link", { name: "Rules", exact: true })).toHaveAttribute("href", "#/rules");

  const addresses: string[] = [];
  for (let n = 0; n < 4; n++) {
    await button(page, "Quick game").click();
    addresses.push(await goHome(page));
  }
  await page.reload();
  await expect(button(page, "Continue")).toHaveAccessibleDescription(
    /Dragon Temple (11 – 6|12 – 7|13 – 8) Invaders Round 1 of 4 · the roll-off is due Last move: /,
  );
  await expect(otherGames(page)).toHaveCount(2);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await expectAccessible(page);
  await button(page, "Show more").click();
  await expect(otherGames(page)).toHaveCount(3);

  await button(page, "Continue").click();
  expect(await goHome(page)).toBe(addresses[3]);
  await otherGames(page).first().click();
  await expect(page).toHaveURL(addresses[2]!);
});

test("saved files open, Continue passes over a finished game, and a wrong file is explained", async ({
  page,
}) => {
  await page.goto("./");
  await openFile(page, { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("Buy dice") });
  await expect(page.getByRole("alert")).toContainText(/notes\.json was not opened\. \w+/);

  await openFile(page, savedFile("playing", [{ kind: "roll-off" }, { kind: "accept" }]));
  await goHome(page);
  await openFile(page, savedFile("finished", [{ kind: "concede", side: "A" }]));
  await goHome(page);
  await expect(button(page, "Continue")).toHaveAccessibleDescription(
    /Round 1 of 4 · [\w ]+ to play Last move: /,
  );
  await expect(otherGames(page)).toHaveText([/Victory to Invaders/]);
  await button(page, "Continue").click();
  await expect(page).toHaveURL(/#\/game\/playing$/);
});

test("problems are said while typing, and the game is the one chosen", async ({ page }) => {
  await page.goto("./");
  await button(page, "New game").click();
  const blue = page.getByRole("region", { name: "Second side" });
  await page.getByRole("region", { name: "First side" }).getByLabel("Player").fill("<b>Home</b>");
  await expect(blue).toContainText("Soldier × 4");
  await blue.getByLabel("Warband").selectOption("Dragon Temple");
  await expect(blue).toContainText("Disciple × 3");
  await field(page, "Battlefield").selectOption("Frozen Fords");
  await expect(page.getByRole("img", { name: "Map of Frozen Fords" })).toBeVisible();
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });

  await expect(field(page, "Rounds")).toBeHidden();
  await page.getByText("House rules").click();
  const problems = page.locator("footer").getByRole("status");
  await field(page, "Points").fill("90");
  await expect(problems).toContainText("<b>Home</b>: The warband costs 100 points, 10 over the limit of 90.");
  await field(page, "Starting Fate").fill("");
  await field(page, "Rounds").fill("many");
  await expect(problems).toContainText("Starting Fate must be a whole number from 0 to 99.");
  await expect(problems).toContainText("Rounds must be a whole number from 1 to 20.");
  await expectAccessible(page);
  await button(page, "Start").press("Enter");
  await expect(problems).toBeFocused();
  await expect(page).toHaveURL(/#\/new$/);

  await button(page, "Use the author’s rules").click();
  await expect(problems).toBeEmpty();
  await field(page, "Set of rules").selectOption("Lucky blows");
  await field(page, "Starting Fate").fill("11");
  await expect(page.locator("summary")).toContainText("Lucky blows: Starting Fate, Critical hits");
  await button(page, "Start").click();
  await goHome(page);
  await expect(button(page, "Continue")).toHaveAccessibleDescription(
    /^<b>Home<\/b> 11 – 11 Dragon Temple Set-up/,
  );
});

test("house rules are kept as a named set, and traits and handicaps reach the table", async ({ page }) => {
  await page.goto("./#/new");
  await page.getByText("House rules").click();
  await field(page, "Warband traits").check();
  await field(page, "Second side’s Fate").fill("9");
  await field(page, "First side’s points").fill("50");
  await button(page, "Waive the limits").click();
  await button(page, "Rewrite in the workshop").click();
  await field(page, "Name of these rules").fill("Club night");
  await field(page, "VP a Fate").fill("2");
  await button(page, "Play this").click();
  await page.reload();
  await expect(page.locator("summary")).toContainText("Club night");
  await page
    .getByRole("region", { name: "First side" })
    .getByRole("combobox", { name: "Trait" })
    .selectOption("Swift");
  await button(page, "Start").click();
  await expect(page.getByTestId("roster-A")).toContainText("Swift");
  await expect(page.getByTestId("roster-B")).toContainText(/9 Fate.*18 VP/);
  await expect(page.getByRole("log")).toContainText("The trait of Dragon Temple is Swift.");
});

test("the game against the computer is one click away, can be changed, and is remembered", async ({
  page,
}) => {
  const solo = button(page, "Play the computer");
  const seat = (side: string) => page.getByRole("region", { name: side }).getByLabel("Played by");
  await page.goto("./");
  await expect(solo).toHaveAccessibleDescription(
    "Dragon Temple against a Novice’s Invaders · Broken Keep · 5 more Fate for you",
  );
  await button(page, "Change the game against the computer").click();
  await expect(seat("Second side")).toHaveAccessibleDescription(/Goes straight for it/);
  await seat("Second side").selectOption("A person");
  await page.getByRole("region", { name: "First side" }).getByLabel("Player").fill("Home");
  await seat("First side").selectOption("Computer: Master");
  await field(page, "Battlefield").selectOption("Frozen Fords");
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await button(page, "Start").click();
  await goHome(page);
  await page.reload();
  await expect(solo).toHaveAccessibleDescription(
    "Invaders against a Master’s Dragon Temple · Frozen Fords · 5 more Fate for the computer",
  );
  await solo.click();
  await goHome(page);
  await expect(button(page, "Continue")).toHaveAccessibleDescription(
    /^Dragon Temple \(Master\) \d+ – \d+ Invaders Round 1 of 4/,
  );

  await button(page, "New grid game").click();
  await seat("Second side").selectOption("Computer: Novice");
  await button(page, "Start").click();
  await goHome(page);
  await expect(solo).toHaveAccessibleDescription(/against a Novice’s .* · Grid game/);
  await expect(otherGames(page)).toHaveCount(2);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
});

test("an edited warband is the one that is played, and a deleted one is never played", async ({ page }) => {
  const solo = button(page, "Play the computer");
  const first = page.getByRole("region", { name: "First side" });
  await page.goto("./#/library/warbands");
  await button(page, "Copy").first().click();
  await expect(page).toHaveURL(/#\/warband\//);
  const editor = page.url();
  await button(page, "Play").click();
  await page.getByRole("region", { name: "Second side" }).getByLabel("Played by").selectOption("novice");
  await page.goBack();
  await field(page, "Warband name").fill("Renamed");
  await page.goForward();
  await expect(first.getByLabel("Warband").locator(":checked")).toHaveText("Renamed");
  await button(page, "Start").click();
  await expect(page.getByTestId("roster-A")).toContainText("Renamed");

  await page.goto(editor);
  await field(page, "Warband name").fill("Again");
  await page.goto("./#/");
  await expect(solo).toHaveAccessibleDescription(/^Again against a Novice’s Invaders/);
  await page.goto(editor);
  await button(page, "Delete").click();
  await page.goto("./#/");
  await expect(solo).toHaveAccessibleDescription(/\(missing\) against/);
  await solo.click();
  await button(page, "Start").press("Enter");
  await expect(page.locator("footer").getByRole("status")).toContainText("is no longer in your library");
  await expect(page).toHaveURL(/#\/new$/);
});

test("Enter starts nothing, and a reload keeps the choices", async ({ page }) => {
  await page.goto("./#/new");
  await field(page, "Battlefield").selectOption("Frozen Fords");
  await page.getByText("House rules").click();
  await field(page, "Points").fill("1,000");
  await field(page, "Roll real dice").check();
  for (const name of ["Points", "Warband traits", "Player"]) await field(page, name).first().press("Enter");
  await expect(page).toHaveURL(/#\/new$/);
  await page.reload();
  await page.getByText("House rules").click();
  await expect(page.getByRole("img", { name: "Map of Frozen Fords" })).toBeVisible();
  await expect(field(page, "Roll real dice")).toBeChecked();
  await expect(field(page, "Points")).toHaveValue("1,000");

  await page.goto("./#/grid/new");
  await field(page, "Size").selectOption("16");
  await page.reload();
  await expect(field(page, "Size")).toHaveValue("16");
  await expect(field(page, "Map").locator(":checked")).toHaveText("Standard Board");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

  test("a game is chosen by touch, and set up for the players", async ({ page }) => {
    await page.goto("./");
    await button(page, "New game").tap();
    await page.getByText("House rules").tap();
    await field(page, "Rounds").fill("2");
    await field(page, "Place the shrines and fighters for us").tap();
    expect((await overflow(page)).x).toBe(0);
    await expect(button(page, "Start")).toBeInViewport();
    await button(page, "Start").tap();
    await goHome(page);
    await expect(button(page, "Continue")).toHaveAccessibleDescription(/Round 1 of 2/);
  });
});
