import { expect, test } from "vitest";
import { start } from "../../../src/might/rules/start";
import { berserker, monster, position, refusalOf, setupOf, soldier, warband } from "./position";

const one = warband(soldier(1));

test.each([
  ["points", [1, 10000], [0, 10001, 99.5, NaN]],
  ["startingFate", [0, 99], [-1, 100, 0.5, NaN]],
  ["rounds", [1, 20], [0, 21, 1.5, Infinity, null]],
  ["range", [0.5, 7.25, 36, null], [0, 36.5, NaN]],
])("%s may be %j", (option, good, bad) => {
  const started = (value: number | null) => start(setupOf({ A: one, B: one, options: { [option]: value } }));
  for (const value of good) expect(started(value).ok).toBe(true);
  for (const value of bad)
    expect(started(value)).toMatchObject({ refusal: { code: "bad-option", problem: { option } } });
});

const apart = { a1: soldier(5, [12, 20]), b1: soldier(25, [12, 11]) };

test("startingFate is what each side begins with", () => {
  expect(position(apart, { options: { startingFate: 2 } }).state.fate).toEqual({ A: 2, B: 2 });
});

test.each([1, 4, 6])("a game of %i rounds ends after the last", (rounds) => {
  const game = position(apart, { options: { rounds } });
  for (let round = 1; round <= rounds; round++) game.idle();
  expect(game.state).toMatchObject({ round: rounds, step: { kind: "over" } });
});

test("without moveAfterAttack a fighter that has attacked may still defend", () => {
  const game = position({ ...apart, a1: monster(5, [12, 20]) }, { options: { moveAfterAttack: false } });
  game.activate("a1", { roll: 3 }).attack("b1", { roll: [1] });
  expect(refusalOf(() => game.move([12, 21]))?.code).toBe("moved-after-attack");
  expect(game.defend().fighter("a1").defending).toBe(true);
});

test("range includes the distance itself", () => {
  const shot = (range: number) =>
    refusalOf(() =>
      position(apart, { options: { range } }).activate("a1", { roll: 1 }).rollAttack("b1", [1]),
    );
  expect(shot(8)).toBeNull();
  expect(shot(7.99999)).toEqual({ code: "out-of-range", target: "b1", distance: 8, range: 7.99999 });
});

test.each([
  ["charge", 2, 4, 4],
  ["melee", 2, 3, 4],
  ["always", 2, 3, 3],
] as const)("with fury on %s, a charge needs %i, a melee %i and a shot %i", (fury, charge, melee, shot) => {
  const cast = { a1: monster(8, [12, 20]), b1: berserker(8, [12, 17]) };
  const from = (y: number) =>
    position({ ...cast, a1: monster(8, [12, y]) }, { options: { fury } }).activate("a1", { roll: 2 });
  const games = [from(20).move([12, 18.25]), from(18.25), from(20)];
  expect(games.map((game) => game.rollAttack("b1", [1]).state.step)).toMatchObject(
    [charge, melee, shot].map((needs) => ({ attack: { needs } })),
  );
});

test("a critical takes two natural 6s, halves once, and is off by default", () => {
  const left = (criticals: boolean, roll: number[], fate = [{ raise: 0 }]) =>
    position(apart, { options: { criticals } })
      .activate("a1", { roll: 6 })
      .attack("b1", { roll, fate })
      .might("b1");
  expect(left(true, [6, 6, 6, 6])).toBe(6);
  expect(left(true, [5, 6])).toBe(12);
  expect(left(false, [6, 6])).toBe(12);
});
