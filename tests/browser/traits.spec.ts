import { soldier } from "../might/rules/position";
import { expect, test } from "./fixtures";
import { openPosition } from "./position";
import { button, card, clickBoard } from "./table";

test("the cards give a speed and a defence as traits have changed them", async ({ page }) => {
  const cast = { a1: soldier(5, [12, 20]), b1: soldier(5, [12, 4]) };
  await openPosition(page, cast, { options: { traits: true }, traits: { A: "stalwart", B: "swift" } });
  await clickBoard(page, { x: 12, y: 4 });
  await expect(card(page, "Inspected fighter")).toContainText("Moves 4″ an action");
  await clickBoard(page, { x: 12, y: 20 });
  await expect(button(page, /^Defend/)).toHaveAttribute("title", /attacks on it get −2/);
});
