import { expect, test } from "vitest";
import {
  noticeOf,
  readDamage,
  readParry,
  readSkill,
  readStrength,
  readToughness,
} from "../../../src/pools/rules/notation";
import { trimmed, type Field } from "../../../src/pools/rules/trimmings";

const READERS = {
  strength: readStrength,
  parry: readParry,
  toughness: readToughness,
  skill: readSkill,
  damage: readDamage,
};

test.each<[Field, string, string, ...string[]]>([
  ["toughness", "6 (1) [8 (3) vs Ranged]", "6 (1)", "[8 (3) vs Ranged]"],
  ["toughness", "Toughness: 7 (2);", "7 (2)"],
  ["toughness", "8 (2 armor)", "8 (2)"],
  ["toughness", "11 (4)*", "11 (4)", "*"],
  ["parry", "4 (5 with Staff)", "4", "5 with Staff"],
  ["parry", "Parry: 6;", "6"],
  ["strength", "d12+2,", "d12+2"],
  ["strength", "Strength d8 (d10 enraged)", "d8", "d10 enraged"],
  ["skill", "Fighting d8,", "d8"],
  ["skill", "Fighting (d8)", "d8"],
  ["damage", "Bite: Str+d6", "Str+d6", "Bite"],
  ["damage", "(Str+d6)", "Str+d6"],
  ["damage", "Str+d6, ignore shield bonuses", "Str+d6", "ignore shield bonuses"],
  ["damage", "Str+d4, Rng 3/6/12", "Str+d4", "Rng 3/6/12"],
  ["damage", "Str+d4, Reach +1, Parry +1, 2 hands", "Str+d4", "Reach +1, Parry +1, 2 hands"],
  ["damage", "Str+d4 +1 Parry", "Str+d4", "+1 Parry"],
  ["damage", "Range 15/30/60, Damage 2d6, ROF 1", "2d6", "Range 15/30/60", "ROF 1"],
  ["damage", "Min Str d6, Damage Str+d8", "Str+d8", "Min Str d6"],
  ["damage", "Str(d12+2)+d8", "Str+d8", "d12+2"],
  ["damage", "Str+d8, AP 2, Reach 1", "Str+d8, AP 2", "Reach 1"],
  ["damage", "2d6 − 1 damage", "2d6-1"],
  ["damage", "Fighting d8, Str+d6", "Str+d6", "Fighting d8"],
  ["damage", "Strength drain: 2d4", "2d4", "Strength drain"],
])("%s “%s” is %s", (field, typed, value, ...leftOut) => {
  expect(trimmed(field, typed)).toEqual({ value, leftOut });
  expect(READERS[field](typed)).toEqual({ ...READERS[field](value), ok: true });
  expect(noticeOf(field, typed) !== null).toBe(leftOut.length > 0);
});

test.each<[Field, string]>([
  ["parry", "6/8"],
  ["parry", "5,5"],
  ["parry", "5+1"],
  ["parry", "Toughness: 6"],
  ["toughness", "2d6"],
  ["skill", "Notice d6, Fighting d8"],
  ["damage", "3d6/2d6/1d6"],
  ["damage", "2d6 x2"],
  ["damage", "St+d6"],
  ["damage", "Str+d"],
  ["damage", "Str+fire"],
])("%s “%s” is refused, not guessed", (field, typed) => {
  expect(READERS[field](typed).ok).toBe(false);
});
