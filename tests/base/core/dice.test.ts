import { expect, test } from "vitest";
import { pick, scriptedDice, seededDice, seededRandom, type Dice } from "../../../src/base/core/dice";

const roll = (dice: Dice, length: number) => Array.from({ length }, dice);
const SEEDS = Array.from({ length: 18_000 }, (_, seed) => seed);
const face = (seed: number, n: number) => seededDice(seed, n)();

/** With 35 degrees of freedom, fair dice pass 66.6 once in a thousand times. */
function expectFairPairs(pairs: string[]) {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  const even = pairs.length / 36;
  expect([...counts.keys()].filter((pair) => /^[1-6]{2}$/.test(pair))).toHaveLength(36);
  expect([...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0)).toBeLessThan(66.6);
}

test.each<[string, (n: number) => number[]]>([
  ["the first rolls of consecutive seeds", (n) => [face(2 * n, 0), face(2 * n + 1, 0)]],
  ["the first two rolls of each seed", (n) => roll(seededDice(n), 2)],
  ["consecutive rolls of one seed", (n) => roll(seededDice(7, 2 * n), 2)],
  ["a seed's second roll and the next seed's first", (n) => [face(n, 1), face(n + 1, 0)]],
  ["a seed's dice and its other choices", (n) => [face(n, 0), 1 + Math.floor(seededRandom(n)() * 6)]],
])("%s are fair and independent", (_name, pair) => {
  expectFairPairs(SEEDS.map((n) => pair(n).join("")));
});

test("a face depends only on the seed and on how many came before", () => {
  expect(roll(seededDice(42, 10), 20)).toEqual(roll(seededDice(42), 30).slice(10));
});

test("scripted dice never make up a face", () => {
  const dice = scriptedDice([3, 5]);
  expect(roll(dice, 2)).toEqual([3, 5]);
  expect(dice).toThrow("scripted die");
});

test("null can be picked like any other item, but nothing can be picked from none", () => {
  expect(pick([1, null], () => 0.5)).toBeNull();
  expect(() => pick([], () => 0)).toThrow("item to pick");
});
