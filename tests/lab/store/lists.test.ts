import { expect, test } from "vitest";
import { improveRefusal } from "../../../src/lab/store/lists/refusals";
import { lockedPlaces, NO_WISHES, questionOf, rivalOf } from "../../../src/lab/store/lists/wishes";
import { improvedName, limitsText } from "../../../src/lab/words/list-questions";
import { CLUB_RULES, versionFor } from "../../../src/might/content/club";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import type { Warband } from "../../../src/might/rules/warband";

const BOSS = { name: "", class: "monster", might: 40 };
const PET = { ...BOSS, might: 20 };
const GUARD = { name: "Guard", class: "soldier", might: 20 };
const MINE: Warband = { name: "Mine", fighters: [GUARD, BOSS, PET, GUARD] };

test("a lock holds its own row, and follows an edit of Might", () => {
  expect(lockedPlaces(MINE, [BOSS])).toEqual([1]);
  expect(lockedPlaces(MINE, [{ ...GUARD, might: 7 }])).toEqual([0, 3]);
  expect(lockedPlaces(MINE, [{ ...GUARD, name: "Gone" }])).toEqual([]);
});

test("owned models start from the list, and a count below it is pointed out", () => {
  const question = questionOf(MINE, null, { ...NO_WISHES, ownedOnly: true }, { monster: 0, drone: 5 });
  expect(question.owned).toMatchObject({ soldier: 2, monster: 0, drone: 5, mech: 0 });
  expect(limitsText(question)).toContain("the list has 2 Monsters too many");
});

test("under Club rules the enemies are the Club versions", () => {
  const { enemies, options } = questionOf({ ...MINE, rules: CLUB_RULES }, null, NO_WISHES, {});
  expect(options).toEqual(CLUB_RULES.options);
  expect(enemies).toEqual([DRAGON_TEMPLE, INVADERS].map((each) => versionFor(each, options)));
});

test("a search that could find nothing is refused with the cause", () => {
  const refusal = (warband: Warband, enemy: Warband | null, locks = NO_WISHES.locks) =>
    improveRefusal(questionOf(warband, enemy, { ...NO_WISHES, locks }, {}));
  expect(refusal(MINE, null)).toBeNull();
  expect(refusal({ ...MINE, fighters: [...MINE.fighters, GUARD] }, null)).toContain("20 over the limit");
  expect(refusal(MINE, null, MINE.fighters)).toContain("Every fighter is locked");
  const rules = { name: "Traits", options: { ...DEFAULT_OPTIONS, traits: true } };
  expect(refusal({ ...MINE, rules }, null)).toContain("trait");
  expect(refusal(MINE, { name: "Nobody", fighters: [] })).toContain("Nobody can’t be fitted");
});

test("a copy of the Invaders meets the Temple, and a name is marked as improved only once", () => {
  expect(rivalOf({ ...INVADERS, name: "Invaders (copy)" }, [DRAGON_TEMPLE, INVADERS])).toBe(DRAGON_TEMPLE);
  expect(["Mine (copy)", "Mine (improved) (2)"].map(improvedName)).toEqual([
    "Mine (improved)",
    "Mine (improved)",
  ]);
});
