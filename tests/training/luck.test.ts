import { expect, test } from "vitest";
import { FACES } from "../../src/base/core/dice";
import type { Command } from "../../src/might/rules/command";
import { apply } from "../../src/might/rules/game";
import type { State } from "../../src/might/rules/state";
import { luckOf } from "../../training/might/luck";
import { position, soldier } from "../might/rules/position";

function luckWith(state: State, command: Command, faces: number[]) {
  const outcome = apply(state, command, () => faces.shift()!);
  if (!outcome.ok) throw new Error(outcome.refusal.code);
  return luckOf(state, command, outcome.value.state);
}

const duel = () => position({ a1: soldier(8, [12, 12]), b1: soldier(3, [12, 18]), b2: soldier(9, [2, 2]) });
const sum = (values: number[]) => values.reduce((total, each) => total + each);

test("an action die's luck has a mean of nothing", () => {
  const lucks = FACES.map((face) => luckWith(duel().state, { kind: "activate", fighter: "a1" }, [face]));
  expect(lucks[5]).toBeGreaterThan(0);
  expect(sum(lucks)).toBeCloseTo(0, 9);
});

test("so has an attack's", () => {
  const { state } = duel().activate("a1", { roll: 2 });
  const lucks = FACES.flatMap((one) =>
    FACES.map((other) => luckWith(state, { kind: "attack", target: "b1", dice: 2 }, [one, other])),
  );
  expect(lucks.at(-1)).toBeGreaterThan(0);
  expect(sum(lucks)).toBeCloseTo(0, 9);
});
