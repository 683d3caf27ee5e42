import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { blankWarband, randomWarband } from "../../../src/might/content/random-warband";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { pointsOf, warbandProblems } from "../../../src/might/rules/warband";
import { CATALOGUE } from "../../../src/shared/kit/icons/catalogue";
import { randomRules } from "../rules/random-rules";

const surprises = Array.from({ length: 500 }, (_, seed) => randomWarband(seededRandom(seed)));
const fighters = surprises.flatMap((warband) => warband.fighters);

test("a new warband is legal from the start", () => {
  expect(warbandProblems(blankWarband(), DEFAULT_OPTIONS)).toEqual([]);
});

test("every surprise is legal and costs 100 points", () => {
  expect(surprises.flatMap((warband) => warbandProblems(warband, DEFAULT_OPTIONS))).toEqual([]);
  expect(new Set(surprises.map((each) => pointsOf(each, DEFAULT_OPTIONS)))).toEqual(new Set([100]));
});

test("surprises differ, and use every class and every size from 5 to 16", () => {
  expect(new Set(surprises.map((warband) => JSON.stringify(warband.fighters))).size).toBeGreaterThan(490);
  expect(new Set(fighters.map((fighter) => fighter.class))).toEqual(new Set(CLASS_NAMES));
  expect(new Set(surprises.map((warband) => warband.fighters.length)).size).toBe(12);
});

test("every surprise fighter's icon exists", () => {
  const names = new Set(CATALOGUE.map(({ name }) => name));
  expect(fighters.filter(({ icon }) => !names.has(icon ?? ""))).toEqual([]);
});

test("under any rules a surprise is legal, spends every point, and may use their classes", () => {
  const tight = [{ maxFighters: 1 }, { maxRare: 0, minBasicPercent: 100 }, { points: 3 }, { surcharge: 99 }];
  const sets = [
    ...tight.map((changes) => ({ ...DEFAULT_OPTIONS, ...changes })),
    ...Array.from({ length: 60 }, (_, seed) => randomRules(seededRandom(seed))),
  ];
  const used = sets.flatMap((options, seed) => {
    const warband = randomWarband(seededRandom(seed), options);
    expect(warbandProblems(warband, options)).toEqual([]);
    expect(pointsOf(warband, options)).toBe(options.points);
    return warband.fighters.map((fighter) => fighter.class);
  });
  expect(new Set(used).size).toBeGreaterThan(CLASS_NAMES.length);
});

test("rules that allow no warband give an empty one", () => {
  expect(randomWarband(seededRandom(1), { ...DEFAULT_OPTIONS, surcharge: 100 }).fighters).toEqual([]);
});
