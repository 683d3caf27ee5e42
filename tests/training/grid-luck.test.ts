import { expect, test } from "vitest";
import { FACES } from "../../src/base/core/dice";
import { networkFrom } from "../../src/base/learning/network";
import learned from "../../src/grid/bots/master/learned.json" with { type: "json" };
import { apply } from "../../src/grid/rules/game";
import type { Command, State } from "../../src/grid/rules/types";
import { luckOf } from "../../training/grid/luck";
import { allowed } from "../grid/rules/players";
import { figure, stateAt } from "../grid/rules/position";

const due = stateAt({ a1: figure([4, 7]), b1: figure([4, 4]), b2: figure([9, 1]) }, { objectives: [[5, 5]] });
const activation = { figure: "a1", moved: false, attacked: false, disengaged: false };
const acting: State = { ...due, step: { kind: "act", side: "A", left: 1, reply: 3, activation } };

test.each<[string, State, Command]>([
  ["a roll-off", due, { kind: "roll-off" }],
  ["an attack", acting, { kind: "attack", target: "b1" }],
])("the swings of %s add up to nothing over every roll", (_, state, command) => {
  const network = networkFrom(learned);
  const swings = FACES.flatMap((one) =>
    FACES.map((other) => {
      const faces = [one, other];
      const after = allowed(apply(state, command, () => faces.pop()!)).state;
      return luckOf(network, { before: state, command, after, viewer: "A" })!;
    }),
  );
  for (const part of ["chance", "margin"] as const) {
    expect(new Set(swings.map((swing) => swing[part])).size).toBeGreaterThan(2);
    expect(swings.reduce((sum, swing) => sum + swing[part], 0)).toBeCloseTo(0, 9);
  }
});
