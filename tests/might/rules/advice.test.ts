import { expect, test } from "vitest";
import { FACES, pick, seededDice, seededRandom } from "../../../src/base/core/dice";
import { plain } from "../../../src/base/words/phrase";
import { adviceInWords } from "../../../src/might/words/advice";
import { adviceFor, chanceOf, isCertain } from "../../../src/might/rules/advice";
import type { Spend } from "../../../src/might/rules/command";
import { apply } from "../../../src/might/rules/game";
import { leaderOf } from "../../../src/might/rules/roll-off";
import type { State } from "../../../src/might/rules/state";
import { position, Scenario, soldier, warrior } from "./position";
import { whole } from "./random-play";

const KINDS = ["raise", "reroll"] as const;
const DICE = [0, 1, 2, 3, 4, 5];

/** The fewest spends that lead to a better result, trying every spend in every order. A 6 is the best reroll. */
function cheapest(state: State, kinds: readonly Spend["kind"][], better: (state: State) => boolean): number {
  let frontier = [state];
  for (let cost = 1; frontier.length > 0; cost++) {
    const next = frontier
      .flatMap((from) => DICE.flatMap((die) => kinds.map((kind) => apply(from, { kind, die }, () => 6))))
      .flatMap((verdict) => (verdict.ok ? [verdict.value.state] : []));
    if (next.some(better)) return cost;
    frontier = [...new Map(next.map((each) => [JSON.stringify(each.step), each])).values()];
  }
  return Infinity;
}

/** The best odds that so many spends can buy, choosing each after seeing the face of the last. */
function bestOdds(start: State, spends: number, better: (state: State) => boolean): number {
  const known = new Map<string, number>();
  function search(state: State, left: number): number {
    const { step } = state;
    const dice = step.kind === "attack-roll" ? step.dice.map((die) => JSON.stringify(die)).sort() : step;
    const key = JSON.stringify([left, dice]);
    if (!known.has(key)) known.set(key, better(state) ? 1 : left === 0 ? 0 : bestSpend(state, left));
    return known.get(key)!;
  }
  function bestSpend(state: State, left: number): number {
    const odds = (spend: Spend) =>
      (spend.kind === "raise" ? [1] : FACES)
        .map((face) => apply(state, spend, () => face))
        .reduce(
          (sum, next, _, all) => sum + (next.ok ? search(next.value.state, left - 1) / all.length : 0),
          0,
        );
    return Math.max(...DICE.flatMap((die) => KINDS.map((kind) => odds({ kind, die }))));
  }
  return search(start, spends);
}

function expectBestAdvice(state: State, better: (state: State) => boolean) {
  const advice = adviceFor(state);
  expect(advice[0]?.length ?? Infinity).toBe(cheapest(state, KINDS, better));
  expect(advice.find(isCertain)?.length ?? Infinity).toBe(cheapest(state, ["raise"], better));
  for (const plan of advice)
    expect(better(plan.reduce((game, spend) => game.send(spend, 6), new Scenario(state)).state)).toBe(true);
  for (const plan of advice.filter((each) => !isCertain(each)))
    expect(chanceOf(plan, state), JSON.stringify(state.step)).toBeCloseTo(
      bestOdds(state, plan.length, better),
      9,
    );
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

function rolledAgainst(might: number, faces: number[], fate: number, criticals = false): Scenario {
  const cast = { a1: soldier(might + 1, [12, 20]), b1: warrior(might, [12, 10]) };
  return position(cast, { fate: { A: fate }, options: { criticals } })
    .activate("a1", { roll: 6 })
    .rollAttack("b1", faces);
}

const said = ({ state }: Scenario) =>
  adviceFor(state).map((advice) => plain(adviceInWords(advice, state)).replaceAll("\u00a0", " "));

test("with a fistful of dice, no other use of the same Fate has better odds", () => {
  let mixed = 0;
  for (let seed = 0; seed < 120; seed++) {
    const random = seededRandom(seed);
    const low = () => pick([1, 1, 2, 2, 2, 3, 6], random);
    const roll = Array.from({ length: whole(random, 4, 6) }, low);
    const game = rolledAgainst(whole(random, 3, 8), roll, 4, random() < 0.3);
    for (let n = whole(random, 1, 2); n > 0; n--) {
      const spent = apply(game.state, { kind: pick(KINDS, random), die: whole(random, 0, 3) }, low);
      if (spent.ok) game.state = spent.value.state;
    }
    const left = (state: State) => new Scenario(state).accept().might("b1");
    const asRolled = left(game.state);
    expectBestAdvice(game.state, (state) => left(state) < asRolled);
    if (new Set(adviceFor(game.state)[0]?.map(({ kind }) => kind)).size === 2) mixed++;
  }
  expect(mixed).toBeGreaterThan(5);
}, 60_000);

test("a die that one raise would mend is not rerolled, and the gamble is taken first", () => {
  const game = rolledAgainst(5, [1, 2, 1, 2, 1, 2], 4).spend({ raise: 1 });
  expect(said(game)).toEqual([
    "Reroll the 1 and raise two of the 2s by 1 for 67% odds to leave it 1 Might: 3 Fate, 3 VP.",
  ]);
  expect(adviceFor(game.state)[0]?.map(({ kind }) => kind)).toEqual(["reroll", "raise", "raise"]);
});

test("the odds of any hit are not given as the odds of a critical", () => {
  expect(said(rolledAgainst(3, [6, 1], 1, true))).toEqual([
    "Reroll the 1 for 17% odds to kill: 1 Fate, 1 VP.",
  ]);
  expect(said(rolledAgainst(5, [6, 3, 3, 1], 1, true))).toEqual([
    "Reroll the 1 for 67% odds to leave it 1 Might or less: 1 Fate, 1 VP.",
  ]);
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
