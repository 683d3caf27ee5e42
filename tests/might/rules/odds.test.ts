import { expect, test } from "vitest";
import { FACES } from "../../../src/base/core/dice";
import { oddsOf } from "../../../src/might/rules/odds";
import { monster, position, Scenario, warrior } from "./position";

const everyRoll = (dice: number): number[][] =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));

// From a charge that needs 0 to a shot at a defender that needs 7.
const attacks = [
  [25, 3, "charge"],
  [9, 5, "shot"],
  [2, 2, "shot"],
  [3, 4, "shot"],
  [2, 25, "shot"],
] as const;

test.each(attacks)(
  "the odds for Might %i against %i by a %s are those of every roll",
  (mine, theirs, how) => {
    for (const criticals of [false, true]) {
      const cast = {
        a1: monster(mine, [12, 20]),
        b1: warrior(theirs, [12, 17], { defending: how === "shot" }),
      };
      const game = position(cast, { options: { criticals } }).activate("a1", { roll: 6 });
      if (how === "charge") game.move([12, 18.25]);
      const { step } = new Scenario(game.state).rollAttack("b1", [1]).state;
      if (step.kind !== "attack-roll") throw new Error("No attack");
      for (const dice of [1, 2, 3, 4]) {
        const left = everyRoll(dice).map((roll) =>
          new Scenario(game.state).attack("b1", { roll }).might("b1"),
        );
        const share = (holds: (might: number) => boolean) =>
          expect.closeTo(left.filter(holds).length / left.length, 12);
        expect(oddsOf(step.attack, dice, game.state.options)).toEqual({
          hit: share((might) => might < theirs),
          kill: share((might) => might === 0),
          outcomes: [...new Set(left)]
            .sort((a, b) => b - a)
            .map((might) => ({ might, chance: share((each) => each === might) })),
        });
      }
    }
  },
);
