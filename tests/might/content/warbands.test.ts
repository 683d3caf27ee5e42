import { expect, test } from "vitest";
import { WARBANDS } from "../../../src/might/content/warbands";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { woundsOf } from "../../../src/might/ui/warbands/wounds";
import { membersOf, rowsOf } from "../../../src/shared/editors/builder/rows";
import { CATALOGUE } from "../../../src/shared/kit/icons/catalogue";
import { iconOf, loadIcons, needsIcons, QUICK_ICON_NAMES } from "../../../src/shared/kit/icons/icons";

const fighters = WARBANDS.flatMap(({ warband }) => warband.fighters);

test("the ready warbands show all ten classes, and each has a colour of its own", () => {
  expect(new Set(fighters.map((fighter) => fighter.class))).toEqual(new Set(CLASS_NAMES));
  expect(new Set(WARBANDS.map(({ warband }) => warband.colour)).size).toBe(WARBANDS.length);
});

test("the author's two need no catalogue, and the others' icons are drawn once it has loaded", async () => {
  const isDrawn = (fighter: (typeof fighters)[number]) =>
    iconOf(fighter) !== iconOf({ class: fighter.class });
  expect(WARBANDS.slice(0, 2).map(({ warband }) => needsIcons(warband.fighters))).toEqual([false, false]);
  expect(isDrawn({ name: "", class: "monster", might: 1, icon: "troll" })).toBe(false);
  await loadIcons(fighters);
  expect(fighters.filter((fighter) => fighter.icon && !isDrawn(fighter))).toEqual([]);
});

test("no two icons share a name or a picture", () => {
  const names = [...QUICK_ICON_NAMES, ...CATALOGUE.map(({ name }) => name)];
  expect(new Set(names).size).toBe(names.length);
  expect(new Set(CATALOGUE.map(({ path }) => path)).size).toBe(CATALOGUE.length);
});

test.each(WARBANDS)("$id comes through the builder's rows unchanged", ({ warband }) => {
  const rows = rowsOf(warband.fighters);
  expect(rows).toHaveLength(new Set(warband.fighters).size);
  expect(membersOf(rows)).toEqual(warband.fighters);
});

test("25 Might lasts five wounds, and 1 lasts one", () => {
  expect(woundsOf(25, DEFAULT_OPTIONS)).toEqual([12, 6, 3, 1, 0]);
  expect(woundsOf(1, DEFAULT_OPTIONS)).toEqual([0]);
});
