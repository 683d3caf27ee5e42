import { expect, test } from "vitest";
import { scriptedDice, seededDice } from "../../../src/base/core/dice";
import { rollClash } from "../../../src/pools/rules/clash";
import { growthOf, type Growing } from "../../../src/pools/rules/growth";
import { atLeast, clashOdds, meanOf, poolOdds } from "../../../src/pools/rules/odds";
import { dieSum, dieVerdict } from "../../../src/pools/words/conversion";
import { poolName } from "../../../src/pools/words/names";
import { poolNamed } from "../../cases/pools";

const ROLLS = 20_000;

test.each([
  ["d6-2", "NA", 1],
  ["d6-1", "d6-2", 2],
  ["3d6", "2d6", 3],
  ["8d6", "d6-1", 4],
])("the exact odds of %s against %s agree with seeded rolls", (attack, defense, seed) => {
  const pools = [poolNamed(attack), poolNamed(defense)] as const;
  const dice = seededDice(seed);
  const nets = Array.from({ length: ROLLS }, () => rollClash(...pools, dice).net);
  const { net } = clashOdds(...pools);
  for (let least = 1; atLeast(net, least) > 0.001; least++) {
    const exact = atLeast(net, least);
    const rolled = nets.filter((each) => each >= least).length / ROLLS;
    expect(Math.abs(rolled - exact), `${least}+`).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / ROLLS));
  }
  expect(atLeast(net, 2)).toBeGreaterThan(0.001);
});

test("the largest pools lose no probability", () => {
  const most = poolNamed("50d6");
  expect(atLeast(clashOdds(most, most).net, 0)).toBeCloseTo(1, 12);
  expect(meanOf(poolOdds(most))).toBeCloseTo((50 * 24) / 35, 10);
  expect(clashOdds(most, poolNamed("NA")).chance).toBeLessThan(1);
});

test("Attack rolls first, and each die tells its aces and raises", () => {
  const clash = rollClash(poolNamed("2d6"), poolNamed("d6-2"), scriptedDice([6, 6, 1, 3, 6, 1]));
  expect(clash.attack.dice.map(dieVerdict)).toEqual(["success, 2 raises", "fails"]);
  expect(dieSum(clash.defense.dice[0]!, -2)).toBe("6 + 1 − 2 = 5");
  expect(clash.net).toBe(2);
});

// The Balance tab and docs/pools.md draw their answers from these.
test.each<[Growing, string]>([
  ["all", "d6:d6 2d6:d6 3d6:2d6 3d6:3d6 4d6:4d6 5d6:5d6 6d6:7d6 7d6:8d6 8d6:9d6 9d6:11d6"],
  ["fighting", "2d6:d6 2d6:2d6 3d6:2d6 3d6:3d6 4d6:3d6 4d6:4d6 5d6:5d6 5d6:6d6 6d6:7d6 6d6:8d6"],
  ["body", "2d6:2d6 2d6:2d6 3d6:2d6 3d6:2d6 3d6:3d6 4d6:3d6 4d6:4d6 5d6:4d6 5d6:4d6 6d6:5d6"],
])("Attack and Defense as %s grows", (growing, pools) => {
  const stages = growthOf(growing).map(({ attack, defense }) => `${poolName(attack)}:${poolName(defense)}`);
  expect(stages.join(" ")).toBe(pools);
});
