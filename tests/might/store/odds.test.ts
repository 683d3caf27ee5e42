import { expect, test } from "vitest";
import type { Recruit } from "../../../src/might/rules/warband";
import { pickedNow } from "../../../src/might/store/odds";

const boss: Recruit = { name: "Boss", class: "warrior", might: 9 };
const guard: Recruit = { name: "Guard", class: "soldier", might: 3 };
const pick = { warband: { from: "library", id: "mine", name: "Mine" }, place: 1 } as const;
const among = (...fighters: Recruit[]) =>
  pickedNow(pick, boss, [{ id: "mine", savedAt: 0, value: { name: "Mine", fighters } }]);

test("a picked fighter follows an edit, a move and a rename, and no other takes its place", () => {
  expect(among(guard, { ...boss, might: 12 })?.might).toBe(12);
  expect(among({ ...boss, might: 12 }, guard)?.might).toBe(12);
  expect(among(guard, { ...boss, name: "Chief" })?.name).toBe("Chief");
  expect(among(guard, guard)).toBeNull();
  expect(pickedNow(pick, boss, [])).toBeNull();
});
