import { expect, test } from "vitest";
import { pending } from "../../../src/might/rules/game";
import { monster, position, refusalOf, soldier, type Scenario, type Scene } from "./position";

const duel = (scene?: Scene) => position({ a1: soldier(5, [12, 20]), b1: soldier(5, [12, 9]) }, scene);
const rollOff = (a: number, b: number, scene?: Scene) => duel(scene).idle().send({ kind: "roll-off" }, a, b);
const chooser = (game: Scenario) =>
  game.state.step.kind === "roll-off" ? pending(game.state).side : "settled";

test("the side that is behind keeps the choice until it draws level", () => {
  const game = rollOff(5, 3);
  expect(chooser(game)).toBe("B");
  expect(refusalOf(() => game.spend({ raise: 0 }))).toEqual({ code: "not-your-choice", chooser: "B" });
  expect(chooser(game.spend({ raise: 1 }))).toBe("B");
  expect(chooser(game.spend({ raise: 1 }))).toBe("A");
  expect(chooser(game.accept())).toBe("B");
  expect(chooser(game.spend({ raise: 1 }))).toBe("A");
  expect(game.accept().turn).toBe("B");
  expect(game.state.fate).toEqual({ A: 6, B: 3 });
});

test("A chooses first on a rolled tie, and a reroll for the worse leaves it the choice", () => {
  const game = rollOff(4, 4);
  expect(chooser(game)).toBe("A");
  expect(chooser(game.spend({ reroll: 0, face: 1 }))).toBe("A");
  expect(refusalOf(() => game.spend({ reroll: 0, face: 6 }))?.code).toBe("already-rerolled");
  expect(game.accept().turn).toBe("B");
});

test("a tie that both accept is rolled afresh, and what was spent is gone", () => {
  const game = rollOff(2, 4).spend({ reroll: 0, face: 4 }).accept().accept();
  expect(game.state).toMatchObject({ step: { kind: "roll-off-due" }, fate: { A: 5, B: 6 } });
  expect(game.rollOff([1, 2], [{ reroll: 0, face: 3 }]).turn).toBe("A");
});

test("after any spend, both must accept a tie again", () => {
  const game = rollOff(4, 4).accept().spend({ reroll: 1, face: 4 });
  expect(chooser(game)).toBe("A");
  expect(chooser(game.accept())).toBe("B");
});

test("a roll-off die may pass 6", () => {
  expect(
    duel()
      .idle()
      .rollOff([6, 6], [{ raise: 1 }]).turn,
  ).toBe("B");
});

test("a side with no Fate can only accept", () => {
  expect(refusalOf(() => rollOff(1, 2, { fate: { A: 0 } }).spend({ raise: 0 }))).toEqual({
    code: "no-fate",
    side: "A",
  });
});

test("an action die of 1 may be raised, until the first action", () => {
  const game = duel().activate("a1", { roll: 1, fate: [{ raise: 0 }] });
  expect(game.actions).toBe(2);
  expect(refusalOf(() => game.spend({ raise: 1 }))?.code).toBe("no-such-die");
  expect(refusalOf(() => game.move([12, 19.99]).spend({ raise: 0 }))?.code).toBe("action-die-used");
});

test("a rerolled attack die may be raised, unless it came up 1", () => {
  const game = duel().activate("a1", { roll: 2 }).rollAttack("b1", [1, 3]);
  game.spend({ reroll: 0, face: 3 }, { raise: 0 }, { reroll: 1, face: 1 });
  expect(refusalOf(() => game.spend({ raise: 1 }))?.code).toBe("natural-one");
  expect(game.accept().might("b1")).toBe(2);
  expect(refusalOf(() => game.spend({ raise: 0 }))?.code).toBe("action-die-used");
});

test("a shrine's reach is 3 inches from the base's edge, within the tolerance", () => {
  const cast = { a1: monster(5, [12, 15.7500005]), b1: soldier(5, [12, 8.499998]) };
  expect(position(cast, { shrines: [[12, 12]] }).idle().state.fate).toEqual({ A: 7, B: 6 });
});
