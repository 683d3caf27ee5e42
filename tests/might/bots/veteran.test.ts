import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { veteran } from "../../../src/might/bots/veteran";
import { reaches, shrinesOf } from "../../../src/might/rules/shrines";
import { gunner, position, soldier, warrior, type Scenario } from "../rules/position";

const choice = (game: Scenario) => veteran(game.state, "A", seededRandom(1)).commands;

/** Plays out the active fighter's activation, with every die showing `face`. */
function playOn(game: Scenario, face: number) {
  while ("activation" in game.state.step)
    for (const command of choice(game)) game.send(command, ...Array(12).fill(face));
  return game;
}

test("it takes a free kill, though a stronger enemy is as close", () => {
  const cast = { a1: warrior(8, [12, 12]), b1: warrior(20, [12, 13]), b2: soldier(1, [13, 12], { cost: 5 }) };
  const game = playOn(position(cast, { fate: { A: 0 } }).activate("a1", { roll: 2 }), 4);
  expect(game.might("b2")).toBe(0);
});

test("it steps to a shrine for which a nearer friend has already missed its chance", () => {
  const cast = {
    a1: warrior(5, [12, 19]),
    a2: warrior(5, [16, 12], { activated: true }),
    b1: warrior(5, [2, 2]),
  };
  const game = playOn(position(cast, { shrines: [[12, 12]], fate: { A: 0 } }).activate("a1", { roll: 3 }), 4);
  expect(reaches(game.state, game.fighter("a1"), shrinesOf(game.state)[0]!)).toBe(true);
});

test("it keeps Fate that buys nothing, and spends the same Fate on a kill", () => {
  const shot = (roll: number[]) =>
    position(
      { a1: gunner(2, [12, 12]), b1: soldier(1, [12, 20], { cost: 10 }) },
      { fate: { A: 6 }, round: 4 },
    )
      .activate("a1", { roll: roll.length })
      .rollAttack("b1", roll);
  expect(choice(shot([6, 2]))).toEqual([{ kind: "accept" }]);
  expect(choice(shot([2]))).toEqual([{ kind: "raise", die: 0 }]);
});
