import type { Page } from "@playwright/test";
import { point, soldier, type XY } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { button, card, clickBoard, expectAccessible, storedState } from "./table";

async function idle(page: Page, ...places: readonly XY[]) {
  for (const at of places) {
    await expect(card(page, "Next activation")).toBeVisible();
    await clickBoard(page, point(at));
    await button(page, /^End/).click();
  }
}

const rowsOf = (page: Page, mission: RegExp) =>
  page.getByRole("article", { name: mission }).locator("tbody tr");

test("leaders are marked and a shrine is looted, and the end tells who scored what", async ({ page }) => {
  const [a1, b1, b2]: [XY, XY, XY] = [
    [12, 13],
    [4, 13.5],
    [14, 11],
  ];
  await openPosition(
    page,
    { a1: soldier(9, a1), b1: soldier(8, b1, { activated: true }), b2: soldier(5, b2, { activated: true }) },
    {
      round: 2,
      shrines: [
        [12, 12],
        [4, 12],
        [20, 12],
      ],
      options: { missions: "competitive", rounds: 4, standardVp: true },
      missions: {
        A: [{ name: "sabotage" }, { name: "assassination" }],
        B: [{ name: "looters" }, { name: "claim-lz", marker: 1 }],
      },
    },
    [3, 6, 1, 3, 3, 3, 6, 1],
  );
  const playRound = async () => {
    await button(page, "Roll off").click();
    await button(page, "Accept").click();
    await idle(page, a1, b1, b2);
  };
  await idle(page, a1);

  await page.getByRole("checkbox", { name: /b1 Command 3/ }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(button(page, "Mark 1 leader")).toBeVisible();
  await expectAccessible(page, "[aria-label=Assassination]");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await playRound();

  await expect(button(page, "Loot nothing")).toBeVisible();
  await page.getByRole("checkbox", { name: /Shrine 2/ }).check();
  await button(page, "Loot shrine 2").click();
  await playRound();

  await page.getByRole("navigation").getByRole("button", { name: "Missions" }).click();
  await expect(rowsOf(page, /^Assassination/)).toHaveText([/^4.*b1 still alive\+1$/]);
  await expect(rowsOf(page, /^Looters/)).toHaveText([
    /^3.*shrine 2\+1$/,
    /^3.*1 and 3\+2$/,
    /^4.*1 and 3\+2$/,
  ]);
  await expect(rowsOf(page, /^Sabotage/)).toHaveText([/3 counters left\+3$/]);
  const missions = card(page, "The missions").getByRole("article");
  await expect(missions.filter({ hasText: "Primary" }).getByRole("heading")).toHaveText([
    "Sabotage",
    "Looters",
  ]);
  await expect(page.getByTestId("sum-A")).toContainText("Missions 7");
  await expect(page.getByText("Tie-break.")).toBeHidden();
  await expectAccessible(page, "[aria-label=Review]");
  expect((await storedState(page)).looted).toEqual([2]);
});

test("a level game shows its tie-break", async ({ page }) => {
  await openPosition(
    page,
    { a1: soldier(5, [12, 22]), b1: soldier(5, [12, 2], { activated: true }) },
    {
      options: { missions: "competitive", rounds: 1, share: 5 },
      missions: {
        A: [{ name: "hold-out" }, { name: "no-quarter" }],
        B: [{ name: "no-quarter" }, { name: "hold-out" }],
      },
    },
  );
  await idle(page, [12, 22]);
  await expect(page.getByTestId("sum-A")).toHaveText(/1 VP$/);
  await expect(page.getByTestId("sum-B")).toHaveText(/1 VP$/);
  await expect(page.getByTestId("sum-A")).toHaveAttribute("data-won", "true");
  await expect(card(page, "Final score")).toContainText("primary: Warband (orange) 1, Warband (blue) 0.");
});
