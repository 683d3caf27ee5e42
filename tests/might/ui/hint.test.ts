import { expect, test, vi } from "vitest";
import { show } from "../../../src/might/ui/cards/Advice";
import { point, position, soldier } from "../rules/position";

// These two need a page.
vi.mock("../../../src/shared/table/computer/HintCard", () => ({}));
vi.mock("../../../src/might/ui/context", () => ({}));

test("a hint rounds a move of 3.12″ up, as the log does", () => {
  const game = position({ a1: soldier(5, [12, 20]), b1: soldier(5, [2, 2]) }).activate("a1", { roll: 6 });
  expect(show({ kind: "move", path: [point([12, 16.88])] }, game.state).words).toEqual([
    "move 3.2″ as shown",
  ]);
});
