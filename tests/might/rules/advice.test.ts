import { expect, test } from "vitest";
import { FACES, pick, seededDice, seededRandom } from "../../../src/base/core/dice";
import { adviceFor, isCertain } from "../../../src/might/rules/advice";
import type { Spend } from "../../../src/might/rules/command";
import { apply } from "../../../src/might/rules/game";
import { leaderOf } from "../../../src/might/rules/roll-off";
import type { State } from "../../../src/might/rules/state";
import { position, Scenario, soldier, warrior } from "./position";
import { whole } from "./random-play";

const KINDS = ["raise", "reroll"] as const;

/** The fewest spends that lead to a better result, trying every spend in every order. A 6 is the best reroll. */
function cheapest(state: State, kinds: readonly Spend["kind"][], better: (state: State) => boolean): number {
  let frontier = [state];
  for (let cost = 1; frontier.length > 0; cost++) {
    const next = frontier
      .flatMap((from) => [0, 1, 2].flatMap((die) => kinds.map((kind) => apply(from, { kind, die }, () => 6))))
      .flatMap((verdict) => (verdict.ok ? [verdict.value.state] : []));
    if (next.some(better)) return cost;
    frontier = [...new Map(next.map((each) => [JSON.stringify(each.step), each])).values()];
  }
  return Infinity;
}

function expectBestAdvice(state: State, better: (state: State) => boolean) {
  const advice = adviceFor(state);
  expect(advice[0]?.length ?? Infinity).toBe(cheapest(state, KINDS, better));
  expect(advice.find(isCertain)?.length ?? Infinity).toBe(cheapest(state, ["raise"], better));
  for (const plan of advice)
    expect(better(plan.reduce((game, spend) => game.send(spend, 6), new Scenario(state)).state)).toBe(true);
  return advice.length;
}

test("advice on an attack is the cheapest that helps, and is empty only when nothing could", () => {
  const counts = new Set<number>();
  for (let seed = 0; seed < 1500; seed++) {
    const random = seededRandom(seed);
    const dice = seededDice(seed);
    const cast = {
      a1: soldier(whole(random, 1, 8), [12, 20]),
      b1: warrior(whole(random, 1, 8), [12, 10], { defending: random() < 0.5 }),
    };
    const game = position(cast, { fate: { A: whole(random, 0, 5) }, options: { criticals: random() < 0.5 } });
    const roll = Array.from({ length: whole(random, 1, 3) }, dice);
    game.activate("a1", { roll: 3 }).rollAttack("b1", roll);
    for (let n = whole(random, 0, 3); n > 0; n--) {
      const spent = apply(
        game.state,
        { kind: pick(KINDS, random), die: whole(random, 0, roll.length - 1) },
        dice,
      );
      if (spent.ok) game.state = spent.value.state;
    }
    const left = (state: State) => new Scenario(state).accept().might("b1");
    counts.add(expectBestAdvice(game.state, (state) => left(state) < left(game.state)));
  }
  expect(counts).toEqual(new Set([0, 1, 2]));
});

test("advice on a roll-off is the cheapest way to draw level, or ahead from a tie", () => {
  const cast = { a1: soldier(5, [12, 20]), b1: soldier(5, [12, 10]) };
  const expectBest = ({ state }: Scenario) => {
    const { step } = state;
    if (step.kind !== "roll-off") throw new Error("No roll-off");
    const before = leaderOf(step.dice);
    expectBestAdvice(state, (next) => next.step.kind === "roll-off" && leaderOf(next.step.dice) !== before);
  };
  for (const fate of [0, 1, 2, 4]) {
    const due = position(cast, { fate: { A: fate, B: fate } }).idle().state;
    for (const [a, b] of FACES.flatMap((a) => FACES.map((b) => [a, b] as const))) {
      const rolled = () => new Scenario(due).send({ kind: "roll-off" }, a, b);
      expectBest(rolled());
      if (fate === 0 || a > b) continue;
      expectBest(rolled().spend({ raise: 0 }));
      expectBest(rolled().spend({ reroll: 0, face: 2 }));
    }
  }
});

test("there is no advice without an open roll", () => {
  expect(adviceFor(position({ a1: soldier(5, [12, 20]), b1: soldier(5, [12, 10]) }).state)).toEqual([]);
});
