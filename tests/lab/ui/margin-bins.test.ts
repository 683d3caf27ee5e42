import { expect, test } from "vitest";
import { marginBins } from "../../../src/lab/ui/results/margin-bins";

const of = (...margins: number[]) => ({ margins: margins.map((margin) => ({ margin, games: 2 })) });

test("each margin has a bin, over the range of both charts", () => {
  const series = of(0, 2);
  expect(marginBins(series, [series, of(-2)]).map(({ label, value }) => [label, value])).toEqual([
    ["−2", 0],
    ["−1", 0],
    ["0", 2],
    ["+1", 0],
    ["+2", 2],
  ]);
});

test("wide bins lose no game, and never mix wins, draws and losses", () => {
  const series = of(-50, -1, 0, 1, 3, 4);
  const filled = marginBins(series, [series]).filter(({ value }) => value > 0);
  expect(filled.map(({ label, value }) => [label, value])).toEqual([
    ["−51 to −49", 2],
    ["−3 to −1", 2],
    ["0", 2],
    ["+1 to +3", 4],
    ["+4 to +6", 2],
  ]);
});
