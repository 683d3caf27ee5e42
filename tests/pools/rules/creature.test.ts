import { expect, test } from "vitest";
import { plain } from "../../../src/base/words/phrase";
import { CREATURES } from "../../../src/pools/content/creatures";
import { attackPool, defensePool, faultsOf, type Creature } from "../../../src/pools/rules/creature";
import { readDamage, readParry, readSkill, readToughness } from "../../../src/pools/rules/notation";
import { columnOf } from "../../../src/pools/rules/tables";
import { attackNotices } from "../../../src/pools/words/conversion";
import { columnName, poolName, skillRowName } from "../../../src/pools/words/names";
import { allowed } from "../../might/rules/position";

const GHOUL = CREATURES[0]!;

test("the built-in creatures convert as the author's examples do", () => {
  const pools = CREATURES.map((creature) =>
    [...creature.attacks.map((attack) => attackPool(attack, creature.strength)), defensePool(creature)]
      .map((converted) => converted.ok && poolName(converted.value.pool))
      .join(" "),
  );
  expect(pools).toEqual(["3d6 2d6", "d6 d6", "3d6 d6−1", "d6−2 3d6 d6"]);
});

test("the tables' headings are the author's, and go on past their edges", () => {
  const places = [0, 1, 2, 3, 4, 5, 6, 7];
  expect(places.map(columnName).join(" ")).toBe("<4 4–5 6–7 8–9 10–11 12 13–16 17–20");
  expect(places.map(skillRowName).join(" ")).toBe("unskilled d4 d6 d8 d10 d12 d12+1–4 d12+5–8");
  expect([21, 24, 25].map(columnOf)).toEqual([8, 8, 9]);
});

test.each([
  ["D12 + 2", "STR + 1d4", "d12+3", 6, 19],
  ["Fighting d8", "Strength+d6+d4−1", "d6", 3, 15],
  ["Athletics (throwing) d6", "2d6+1, AP 2", "", 2, 13],
  ["d4−2", "2d8 (AP 4)", "", 0, 16],
  ["d12-1", "d4-9", "", 5, 0],
  ["No roll", "d4-1", "", 1, 3],
  ["no roll", "2d6+1", "", 6, 13],
])("skill %s with damage %s", (skill, damage, strength, row, maximum) => {
  expect(allowed(attackPool({ skill, damage }, strength))).toMatchObject({ row, maximum });
});

test("Toughness includes its armour, and a Parry under 1 is row 0", () => {
  expect(allowed(defensePool({ parry: "−1", toughness: "11 (3)" }))).toMatchObject({ row: 0, column: 4 });
});

test("what is left out gets a notice", () => {
  const notices = (skill: string, damage: string) =>
    attackNotices(allowed(attackPool({ skill, damage }, ""))).map(
      ({ phrase }) => plain(phrase).split(":")[0],
    );
  expect(notices("d8+2", "2d6 AP 1")).toEqual(["The skill's +2 is left out", "AP 1 is left out"]);
  expect(notices("d12-1", "2d6")).toEqual(["The skill's −1 is left out"]);
  expect([...notices("d12+2", "2d6"), ...notices("d4-2", "2d6")]).toEqual([]);
});

test.each([
  ["", readSkill, "Enter the skill"],
  ["d7", readSkill, "can't be d7"],
  ["2d6", readSkill, "single die"],
  ["d6 d8", readSkill, "Can't read “d6 d8”"],
  ["2d6+", readDamage, "Can't read"],
  ["2d6 1", readDamage, "Can't read"],
  ["AP 2", readDamage, "Can't read"],
  ["1-3d6", readDamage, "enter one roll"],
  ["0d6", readDamage, "at least one die"],
  ["Str+Str", readDamage, "only once"],
  ["2d66", readDamage, "d66"],
  ["5.5", readParry, "Can't read"],
  ["3 (11)", readToughness, "armour"],
  ["9".repeat(400), readToughness, "too long"],
])("bad entry %# is explained", (typed, read, message) => {
  expect(read(typed)).toEqual({ ok: false, refusal: expect.stringContaining(message) as string });
});

test("50 dice are allowed, and 51 are refused at the field that adds most", () => {
  const fields = (change: Partial<Creature>) => faultsOf({ ...GHOUL, ...change }).map(({ field }) => field);
  expect(allowed(defensePool({ parry: "101", toughness: "8" })).pool.dice).toBe(50);
  expect(faultsOf({ ...GHOUL, parry: "102" })).toEqual([
    { field: "parry", attack: null, message: "That makes a pool of 51 dice. The most is 50." },
  ]);
  expect(fields({ toughness: "9".repeat(40), strength: "d12+500" })).toEqual(["toughness", "strength"]);
  expect(fields({ attacks: [{ name: "", skill: "no roll", damage: "40d6" }] })).toEqual(["damage"]);
});

test("a missing Strength is one fault, and only if an attack adds it", () => {
  const attacks = [...GHOUL.attacks, ...GHOUL.attacks];
  expect(faultsOf({ ...GHOUL, strength: "", attacks })).toMatchObject([{ field: "strength", attack: null }]);
  expect(faultsOf({ ...GHOUL, strength: "", attacks: [] })).toEqual([]);
});
