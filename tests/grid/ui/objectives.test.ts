import { expect, test } from "vitest";
import { objectiveMarks } from "../../../src/grid/ui/marks/tokens";
import { figure, stateAt } from "../rules/position";

test("objectives show who is beside them, and count a figure between two only once", () => {
  const cast = { a1: figure([4, 3]), a2: figure([2, 2]), b1: figure([6, 4]), b2: figure([0, 11]) };
  const state = stateAt(cast, {
    objectives: [
      [3, 3],
      [5, 3],
      [9, 9],
    ],
  });
  expect(objectiveMarks(state)).toMatchObject([
    { holders: ["A"], pays: { A: 2, B: 0 } },
    { holders: ["A", "B"], pays: { A: 0, B: 1 } },
    { holders: [], pays: { A: 0, B: 0 } },
  ]);
});
