import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { blankWarband, randomWarband } from "../../../src/might/content/random-warband";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { pointsOf, warbandProblems } from "../../../src/might/rules/warband";
import { CATALOGUE } from "../../../src/shared/kit/icons/catalogue";

const surprises = Array.from({ length: 500 }, (_, seed) => randomWarband(seededRandom(seed)));
const fighters = surprises.flatMap((warband) => warband.fighters);

test("a new warband is legal from the start", () => {
  expect(warbandProblems(blankWarband(), DEFAULT_OPTIONS)).toEqual([]);
});

test("every surprise is legal and costs 100 points", () => {
  expect(surprises.flatMap((warband) => warbandProblems(warband, DEFAULT_OPTIONS))).toEqual([]);
  expect(new Set(surprises.map(pointsOf))).toEqual(new Set([100]));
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
