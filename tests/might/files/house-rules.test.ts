import { expect, test } from "vitest";
import { openItem, openStoredItem } from "../../../src/base/files/items";
import { HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../../../src/might/files/items";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { allowed } from "../rules/position";

const open = (options: object, rest = {}) =>
  openItem(HOUSE_RULES_FORMAT, {
    format: "might-and-fate/house-rules",
    version: 1,
    name: "Mine",
    options,
    ...rest,
  });
const troll = (fields: object) => ({
  classes: { troll: { name: "Troll", rarity: "rare", speed: 2, ...fields } },
});
const refused = (words: string) => ({ refusal: { message: expect.stringContaining(words) } });

test("an option that is left out is the author's", () => {
  expect(allowed(open({ surcharge: 1 })).options).toEqual({ ...DEFAULT_OPTIONS, surcharge: 1 });
});

test.each([
  [
    { shrineCount: 12 },
    "options.shrineCount is out of bounds: it must be a whole number from 3 to 9, not 12",
  ],
  [{ chargeBonus: -1 }, "from 0 to 3, not -1"],
  [{ rounds: 2.5 }, "a whole number from 1 to 20, not 2.5"],
  [{ rounds: "4" }, "options.rounds should be a whole number from 1 to 20, not the text “4”"],
  [{ criticals: "yes" }, "options.criticals should be true or false"],
  [{ criticalEffect: "double" }, "options.criticalEffect should be one of halve, extraHits, kill"],
  [{ needs: [6, 5, 4] }, "options.needs should be a list of 5 numbers, not a list of 3"],
  [
    { needs: [7, 5, 4, 3, 2] },
    "row 1 of options.needs is out of bounds: it must be a whole number from 2 to 6",
  ],
  [{ surchage: 1 }, "“surchage” in options is not an option (did you mean “surcharge”?)"],
  [{ ...DEFAULT_OPTIONS, weather: 1 }, "“weather” in options is not an option."],
  [{ constructor: 1 }, "“constructor” in options is not an option"],
  [
    troll({ armor: 1 }),
    "“armor” in options.classes.troll is not a field of a class (did you mean “armour”?)",
  ],
  [troll({ abilities: ["flies"] }), "not the text “flies”"],
  [troll({ speed: 13 }), "options.classes.troll.speed is out of bounds: it must be a number from 0.5 to 12"],
  [troll({ speed: undefined }), "options.classes.troll.speed is missing"],
  [troll({ name: " " }), "options.classes.troll.name must have from 1 to 40 characters"],
  [
    { classes: { Troll: troll({}).classes.troll } },
    "the id “Troll” in options.classes must be in lower case",
  ],
  [{ classes: [] }, "options.classes should be an object"],
  [{ shrineCount: 6, mirroredShrines: true }, "options.mirroredShrines needs an odd shrineCount, not 6"],
])("a mistake is named: %j", (options, words) => {
  expect(open(options)).toMatchObject(refused(words));
  const carrier = {
    format: "might-and-fate/warband",
    version: 1,
    name: "",
    fighters: [],
    rules: { name: "", options },
  };
  expect(openItem(WARBAND_FORMAT, carrier)).toMatchObject(refused(words));
});

test("an option beside the name is not passed over", () => {
  expect(open({}, { rounds: 6 })).toMatchObject(refused("rounds belongs inside options"));
});

test("a set that the first release stored with an unknown option still opens", () => {
  const stored = {
    format: "might-and-fate/house-rules",
    version: 1,
    name: "Mine",
    options: { rounds: 3, note: "x" },
  };
  expect(allowed(openStoredItem(HOUSE_RULES_FORMAT, stored)).options).toEqual({
    ...DEFAULT_OPTIONS,
    rounds: 3,
  });
});
