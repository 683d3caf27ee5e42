import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { layoutOf, networkWith } from "../../../src/base/learning/network";
import { positionFrom, type SideFeatures } from "../../../src/base/learning/position";

const layout = layoutOf({ whole: 1, sets: [[5, 8, 8]], units: 8, scale: 4 });
const random = seededRandom(1);
const network = networkWith(
  layout,
  Float64Array.from({ length: layout.size }, () => random() - 0.4),
);
const row = () => Array.from({ length: 5 }, random);
const [one, other] = [
  { whole: [0.3], sets: [[row(), row(), row()]] },
  { whole: [0.9], sets: [[row()]] },
];

function judged(lead: number, A: SideFeatures, B: SideFeatures) {
  const { chance, margin } = network(positionFrom(lead, (side) => ({ A, B })[side]));
  return { chance, margin };
}

test("swapping the sides reverses the outlook", () => {
  const [ours, theirs] = [judged(2, one, other), judged(-2, other, one)];
  expect(Math.abs(ours.chance - 0.5)).toBeGreaterThan(0.01);
  expect(ours.chance + theirs.chance).toBeCloseTo(1, 9);
  expect(ours.margin + theirs.margin).toBeCloseTo(0, 9);
});

test("the order of the rows does not matter", () => {
  const reordered = { ...one, sets: [one.sets[0]!.toReversed()] };
  expect(judged(0, reordered, other).margin).toBeCloseTo(judged(0, one, other).margin, 5);
});

test("no lead takes the chance past 0 or 1", () => {
  expect(judged(1e6, one, other).chance).toBeCloseTo(1, 9);
  expect(judged(-1e6, one, other).chance).toBeCloseTo(0, 9);
});

test("weights for other features are refused", () => {
  expect(() => judged(0, { whole: [1], sets: [[[1, 1]]] }, { whole: [1], sets: [[]] })).toThrow(
    "other features",
  );
});
