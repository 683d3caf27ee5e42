import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/core/dice";
import { layoutOf, networkWith } from "../../src/base/learning/network";
import { positionFrom } from "../../src/base/learning/position";
import { backwardWith } from "../../training/gradient";
import { firstWeights, learnerOf } from "../../training/learner";
import { pack } from "../../training/packing";

const layout = layoutOf({ whole: 2, sets: [[3, 16, 8]], units: 8, scale: 4 });
const random = seededRandom(3);
const numbers = (count: number) => Array.from({ length: count }, random);
const anyPosition = () => positionFrom(0, () => ({ whole: numbers(2), sets: [[numbers(3), numbers(3)]] }));

test("the slopes of the margin's error are those that nudging each weight finds", () => {
  const weights = firstWeights(layout, random).map((each) => each + 0.6 * (random() - 0.4));
  const slopes = new Float64Array(layout.size);
  const network = networkWith(layout, weights);
  const position = anyPosition();
  const pass = network(position);
  const target = { chance: pass.chance, margin: pass.margin + 2 };
  backwardWith(layout, weights, slopes)(position, pass, target, 1);

  const lossWith = (n: number, nudge: number) => {
    const nudged = weights.with(n, weights[n]! + nudge);
    return ((networkWith(layout, nudged)(position).margin - target.margin) / layout.shape.scale) ** 2 / 2;
  };
  expect(slopes.filter((slope) => Math.abs(slope) > 0.01).length).toBeGreaterThan(30);
  slopes.forEach((slope, n) => expect(slope).toBeCloseTo((lossWith(n, 1e-4) - lossWith(n, -1e-4)) / 2e-4, 2));
});

test("it learns which side a feature favours, and the same seed gives the same weights", () => {
  const withLead = (lead: number) =>
    positionFrom(0, (side) => ({ whole: [0, 0], sets: [[[side === "A" ? lead : 1 - lead, 1, 0]]] }));
  const episodes = [0, 1].map((lead) => ({
    samples: [{ packed: pack(withLead(lead)), strayed: false, luck: { chance: 0, margin: 0 } }],
    result: { chance: lead, margin: 6 * lead - 3 },
    weight: 1,
  }));
  const learned = () => {
    const lesson = { weights: firstWeights(layout, seededRandom(1)), steps: 200, rate: 0.01, lambda: 1 };
    return learnerOf(layout, episodes, seededRandom(2))(lesson);
  };
  const { chance, margin } = networkWith(layout, learned())(withLead(1));
  expect(margin).toBeCloseTo(3, 0);
  expect(chance).toBeGreaterThan(0.9);
  expect(learned()).toEqual(learned());
});
