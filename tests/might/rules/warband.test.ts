import { expect, test } from "vitest";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { start } from "../../../src/might/rules/start";
import { warbandProblems } from "../../../src/might/rules/warband";
import { allowed, mech, monster, setupOf, sniper, soldier, warband, type Placed } from "./position";

const times = (count: number, fighter: Placed) => Array<Placed>(count).fill(fighter);
const faults = (...fighters: Placed[]) =>
  warbandProblems(warband(...fighters), DEFAULT_OPTIONS).map(({ code }) => code);

test.each([0, -1, 2.5, NaN])("a Might of %d is not allowed", (might) => {
  expect(faults(soldier(might))).toEqual(["bad-might"]);
});

test("a warband may cost 100 points and no more", () => {
  expect(faults(soldier(99), soldier(1))).toEqual([]);
  expect(faults(soldier(99), soldier(2))).toEqual(["over-points"]);
});

test("a warband has 1 to 16 fighters", () => {
  expect(faults()).toEqual(["no-fighters"]);
  expect(faults(soldier(1))).toEqual([]);
  expect(faults(...times(16, soldier(1)))).toEqual([]);
  expect(faults(...times(17, soldier(1)))).toEqual(["too-many-fighters"]);
});

test.each([9, 10])("5 of %i must be Basic", (size) => {
  expect(faults(...times(5, soldier(1)), ...times(size - 5, sniper(1)))).toEqual([]);
  expect(faults(...times(4, soldier(1)), ...times(size - 4, sniper(1)))).toEqual(["too-few-basic"]);
});

test("at most 2 fighters are Rare, of whichever class", () => {
  expect(faults(...times(3, soldier(1)), monster(1), mech(1))).toEqual([]);
  expect(faults(...times(3, soldier(1)), monster(1), mech(1), mech(1))).toEqual(["too-many-rare"]);
});

test("every fault is told at once", () => {
  expect(faults(...times(3, monster(50)))).toEqual(["over-points", "too-many-rare", "too-few-basic"]);
});

test("the points option sets the limit, and the refusal names the side", () => {
  const B = warband(soldier(150));
  expect(start(setupOf({ B }))).toMatchObject({ refusal: { code: "bad-warband", side: "B" } });
  expect(start(setupOf({ B, options: { points: 150 } })).ok).toBe(true);
});

test("only fighters that share a name are numbered", () => {
  const { state } = allowed(start(setupOf({ A: warband(soldier(1), sniper(1), soldier(2)) })));
  expect(state.fighters.map(({ id, number }) => `${id} ${number}`)).toEqual([
    "a1 1",
    "a2 null",
    "a3 2",
    "b1 null",
  ]);
});
