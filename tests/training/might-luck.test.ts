import { sumBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { FACES } from "../../src/base/core/dice";
import { SIDES } from "../../src/base/core/side";
import { networkFrom } from "../../src/base/learning/network";
import learned from "../../src/might/bots/master/learned.json" with { type: "json" };
import type { Command } from "../../src/might/rules/command";
import { apply } from "../../src/might/rules/game";
import type { State } from "../../src/might/rules/state";
import { luckOf } from "../../training/might/luck";
import { allowed, position, soldier } from "../might/rules/position";

const network = networkFrom(learned);
const duel = () => position({ a1: soldier(8, [12, 12]), b1: soldier(3, [12, 18]), b2: soldier(5, [2, 2]) });
const ONE_DIE = FACES.map((face) => [face]);
const TWO_DICE = FACES.flatMap((one) => FACES.map((other) => [one, other]));

describe.each(SIDES)("as side %s sees it", (viewer) => {
  const lucksOf = (before: State, command: Command, rolls: number[][]) =>
    rolls.map(([...faces]) => {
      const after = allowed(apply(before, command, () => faces.shift()!)).state;
      return luckOf(network, { before, command, after, viewer }) ?? { chance: 0, margin: 0 };
    });

  test.each<[string, State, Command, number[][]]>([
    ["an action die", duel().state, { kind: "activate", fighter: "a1" }, ONE_DIE],
    [
      "an attack",
      duel().activate("a1", { roll: 2 }).state,
      { kind: "attack", target: "b1", dice: 2 },
      TWO_DICE,
    ],
  ])(
    "the luck of %s has a mean of nothing, and side A's sixes are good for side A",
    (_, state, command, rolls) => {
      const lucks = lucksOf(state, command, rolls);
      for (const part of ["chance", "margin"] as const) {
        expect(lucks.at(-1)![part]).toBeGreaterThan(0);
        expect(sumBy(lucks, (luck) => luck[part])).toBeCloseTo(0, 9);
      }
    },
  );

  test("so has a roll-off's", () => {
    const lucks = lucksOf(
      { ...duel().state, step: { kind: "roll-off-due" } },
      { kind: "roll-off" },
      TWO_DICE,
    );
    expect(new Set(lucks.map(({ margin }) => margin)).size).toBe(3);
    expect(sumBy(lucks, ({ margin }) => margin)).toBeCloseTo(0, 9);
  });
});
