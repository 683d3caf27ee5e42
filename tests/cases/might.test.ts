import { expect, test } from "vitest";
import { observeMight } from "./might";

const a1 = { class: "Soldier", might: 5, at: [12, 20] } as const;
const b1 = { class: "Soldier", might: 5, at: [12, 4] } as const;

test("a step refused in its last part changes nothing, and is observed with every key", () => {
  const fate = [
    { reroll: 0, face: 2 },
    { reroll: 0, face: 3 },
  ];
  expect(observeMight({ fighters: { a1, b1 }, steps: [{ activate: "a1", roll: 1, fate }] })).toEqual([
    {
      refused: true,
      round: 1,
      turn: "A",
      actions: null,
      fate: { A: 6, B: 6 },
      might: { a1: 5, b1: 5 },
      winner: null,
      score: null,
    },
  ]);
});

test("a side with no fighter ready is skipped from the start", () => {
  const fighters = { a1: { ...a1, activated: true }, b1 };
  expect(observeMight({ fighters, steps: [{ look: ["a1", "b1"] }] })).toMatchObject([
    { turn: "B", sight: "clear" },
  ]);
});

test("idle finishes one round only, even when ending the open activation does it", () => {
  const fighters = { a1, b1: { ...b1, activated: true } };
  const steps = [{ activate: "a1", roll: 3 }, { idle: true }, { idle: true }] as const;
  expect(observeMight({ fighters, steps })).toMatchObject([{ round: 1 }, { round: 2 }, { round: 3 }]);
});

test("on a tie, A accepts so that B can spend", () => {
  const steps = [{ idle: true } as const, { rollOff: [4, 4] as [number, number], fate: [{ raise: 1 }] }];
  expect(observeMight({ fighters: { a1, b1 }, steps })[1]).toMatchObject({ turn: "B", fate: { A: 6, B: 5 } });
});

test("set-up is observed as round 1", () => {
  const fighters = { a1: { ...a1, at: undefined }, b1: { ...b1, at: undefined } };
  expect(observeMight({ fighters, start: "setup", steps: [{ rollOff: [1, 2] }] })).toMatchObject([
    { round: 1, turn: "B" },
  ]);
});
