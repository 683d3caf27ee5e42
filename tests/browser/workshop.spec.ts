import { expect, test } from "./fixtures";
import { eventsOf } from "./player";
import {
  button,
  card,
  expectAccessible,
  fixChance,
  overflow,
  storedRecord,
  storedState,
  turnSentence,
} from "./table";

test("a class is made, enlisted, played against the computer and printed", async ({ page }) => {
  const field = (name: string) => page.getByLabel(name, { exact: true });
  await fixChance(page, 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await page.getByRole("link", { name: "House rules" }).click();
  await button(page, "New set of house rules").click();
  await button(page, "Add a class").press("Enter");
  await page.keyboard.type("Ogre\n");
  await expect(button(page, /^Ogre/)).toBeFocused();
  const workshop = page.url();
  await field("Has fury").check();
  await expect(page.getByText("Fury does nothing")).toBeVisible();
  await field("Charges").check();
  await field("Speed").fill("200");
  await field("Regeneration").fill("2");
  await field("Surcharge").first().fill("5");
  await field("Class name").fill("Troll");
  await button(page, "Build a warband").click();
  await expect(field("Speed")).toBeFocused();
  await expect(field("Speed")).toHaveAccessibleDescription("Speed must be a number from 0.5 to 12.");
  await expectAccessible(page);
  await field("Speed").fill("3");
  await button(page, /^Revert New class, Troll/).click();
  await expect(field("Speed")).toBeHidden();
  await button(page, "Undo").click();
  await button(page, "Copy class").dblclick();
  await expect(field("Name of the new class")).toBeFocused();
  await page.keyboard.press("Escape");
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });

  await button(page, "Build a warband").click();
  await field("Class").first().selectOption("Troll");
  await field("Might").first().fill("20");
  await field("Count").first().fill("3");
  const builder = page.url();
  await button(page, /^Play$/).click();
  await page.getByRole("region", { name: "Second side" }).getByLabel("Played by").selectOption("novice");
  await field("Place the shrines and fighters for us").check();
  await button(page, "Start").click();

  const { fighters } = await storedState(page);
  const activations = async (side: string) =>
    eventsOf(await storedRecord(page)).filter(
      (event) => event.kind === "activated" && fighters.find(({ id }) => id === event.fighter)?.side === side,
    ).length;
  while ((await activations("A")) < 2 || (await activations("B")) < 2) {
    await expect(turnSentence(page)).not.toContainText("the computer");
    if ((await turnSentence(page).innerText()).includes("Roll off to"))
      await button(page, "Roll off").click();
    else {
      if (!(await card(page, "Hint").isVisible())) await page.keyboard.press("h");
      await button(page, "Play it").click();
    }
  }
  expect(fighters[0]).toMatchObject({
    class: "ogre",
    profile: { name: "Troll", speed: 3, regeneration: 2, fury: true },
  });

  await page.goto(builder.replace("#/warband/", "#/print/"));
  await expect(page.getByRole("article").first()).toContainText(/Troll.*regains 2 Might/s);
  await page.goto(workshop);
  await button(page, "Print").click();
  await expect(page.getByRole("region", { name: "Rules sheet" })).toContainText(/Deathzap.*Troll/s);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});

test("warbands that a surcharge puts over their points are trimmed to fit, and played", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "House rules" }).click();
  await button(page, "New set of house rules").click();
  await button(page, "Starting points").click();
  await button(page, /^Costly guns/).click();
  await button(page, "Play this").click();
  await expect(button(page, "Start")).toBeDisabled();
  await button(page, "Trim to fit").click();
  await page.reload();
  for (const name of ["First side", "Second side"])
    await expect(page.getByRole("region", { name })).toContainText("100 points");
  await button(page, "Start").click();
  await expect(page.getByTestId("roster-A")).toBeVisible();
});
