import { expect, test } from "vitest";
import { oddsByFate, stage, type Question } from "../../../src/might/rules/odds-question";

const CHARGE: Question = {
  fighters: { A: { name: "", class: "berserker", might: 10 }, B: { name: "", class: "warrior", might: 5 } },
  traits: { A: null, B: null },
  approach: "closing",
  distance: 8,
  cover: false,
  defending: false,
  extra: 0,
  options: { criticals: false, fury: "charge" },
  dice: null,
  moving: 1,
  fate: 1,
  aim: "kill",
};

function modifiers(changes: Partial<Question>) {
  const { attack } = stage({ ...CHARGE, ...changes });
  return attack.ok && attack.value.modifiers.map(({ name }) => name);
}

test("a fighter that spends no action moving began in contact, and does not charge", () => {
  expect(modifiers({})).toEqual(["charge", "fury"]);
  expect(modifiers({ moving: 0 })).toEqual([]);
  expect(oddsByFate({ ...CHARGE, moving: 0 })).toEqual(oddsByFate({ ...CHARGE, approach: "engaged" }));
});

test("with a set number of dice, the actions moving are not asked for and don't count", () => {
  expect(modifiers({ moving: 0, dice: 2 })).toEqual(["charge", "fury"]);
});
