// What is shown of an attack, against every face sent through the engine, under seeded random rules.
import { sum } from "es-toolkit";
import { expect, test } from "vitest";
import { FACES, pick, type Random } from "../../../src/base/core/dice";
import { adviceFor, chanceOf, gainsFrom, isCertain } from "../../../src/might/rules/advice";
import { classesOf } from "../../../src/might/rules/classes";
import type { Spend } from "../../../src/might/rules/command";
import { apply } from "../../../src/might/rules/game";
import { oddsOf } from "../../../src/might/rules/odds";
import type { State, StepOf } from "../../../src/might/rules/state";
import { ofClass, position, Scenario } from "./position";
import { whole } from "./random-play";
import { randomRules } from "./random-rules";
import { forSeeds } from "./seeds";

/** A shooter with six actions or more, before a target of any class. */
function aiming(random: Random, fate = 0): State {
  const rules = randomRules(random);
  const classes = {
    ...rules.classes,
    archer: { name: "Archer", rarity: "basic", speed: 2, abilities: ["shoots"] },
  } as const;
  const options = { ...rules, classes, criticals: random() < 0.8 };
  const target = ofClass(pick([...classesOf(options).keys()], random));
  const cast = {
    a1: ofClass("archer")(whole(random, 1, 14), [12, 16]),
    b1: target(whole(random, 1, 14), [12, 10], { defending: random() < 0.3 }),
  };
  return position(cast, { options, fate: { A: fate } }).activate("a1", { roll: 6 }).state;
}

const rollOf = ({ step }: State) => step as StepOf<"attack-roll">;
const leftBy = (state: State) => new Scenario(state).accept().might("b1");
const allFaces = (dice: number): number[][] =>
  dice === 0 ? [[]] : allFaces(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));

/** The chance of each Might, from the least. */
function tally(outcomes: readonly (readonly [might: number, chance: number])[]) {
  const mights = [...new Set(outcomes.map(([might]) => might))].sort((one, other) => one - other);
  return mights.map((might) => [might, sum(outcomes.map(([each, chance]) => (each === might ? chance : 0)))]);
}

const nearly = (rows: number[][]) =>
  rows.map(([might, chance]) => [might, expect.closeTo(chance!, 10) as number]);

/** Each Might that the spends can leave, with every face of every reroll. */
function following(state: State, [spend, ...rest]: readonly Spend[]): [number, number][] {
  if (!spend) return [[leftBy(state), 1]];
  const faces = spend.kind === "raise" ? [1] : FACES;
  return faces.flatMap((face) =>
    following(new Scenario(state).send(spend, face).state, rest).map(([might, chance]): [number, number] => [
      might,
      chance / faces.length,
    ]),
  );
}

/** Every set of spends that the Fate can pay for: each die is kept, rerolled, or raised by any amount. */
function allPlans(state: State, budget: number, die = 0): Spend[][] {
  if (die === rollOf(state).dice.length) return [[]];
  const ways = [
    ...Array.from({ length: budget + 1 }, (_, length) =>
      Array.from({ length }, (): Spend => ({ kind: "raise", die })),
    ),
    ...(budget > 0 ? [[{ kind: "reroll", die } as const]] : []),
  ].filter(([first]) => !first || apply(state, first, () => 1).ok);
  return ways.flatMap((way) =>
    allPlans(state, budget - way.length, die + 1).map((rest) => [...way, ...rest]),
  );
}

test("the odds of an attack are those of every roll", () => {
  forSeeds(50, (random) => {
    const state = aiming(random);
    const dice = whole(random, 1, 4);
    const rolls = allFaces(dice).map((faces) => new Scenario(state).rollAttack("b1", faces).state);
    const { attack } = rollOf(rolls[0]!);
    const lefts = rolls.map(leftBy);
    const { outcomes, hit, kill } = oddsOf(attack, dice, state.options);
    expect(tally(outcomes.map(({ might, chance }) => [might, chance]))).toEqual(
      nearly(tally(lefts.map((might) => [might, 1 / rolls.length]))),
    );
    expect(hit).toBeCloseTo(lefts.filter((might) => might < attack.targetMight).length / rolls.length, 10);
    expect(kill).toBeCloseTo(lefts.filter((might) => might === 0).length / rolls.length, 10);
  });
});

test("advice is the cheapest plan that can help, the likeliest at its price, and gives what it says", () => {
  const kinds = new Set<string>();
  forSeeds(500, (random) => {
    const game = new Scenario(aiming(random, whole(random, 1, 4)));
    const face = () => pick([1, 2, 2, 3, 3, 4, 5, 6], random);
    const faces = Array.from({ length: whole(random, 1, 5) }, face);
    let { state } = game.rollAttack("b1", faces);
    const earlier = apply(
      state,
      { kind: pick(["raise", "reroll"] as const, random), die: whole(random, 0, 7) },
      face,
    );
    if (earlier.ok) state = earlier.value.state;

    const asRolled = leftBy(state);
    const gainsOf = (plan: readonly Spend[]) => following(state, plan).filter(([might]) => might < asRolled);
    const chance = (plan: readonly Spend[]) => sum(gainsOf(plan).map(([, each]) => each));
    const helpful = allPlans(state, state.fate.A).filter(
      (plan) =>
        leftBy(plan.reduce((next, spend) => next.send(spend, 6), new Scenario(state)).state) < asRolled,
    );
    const price = (plans: readonly Spend[][]) => Math.min(...plans.map(({ length }) => length));
    const advice = adviceFor(state);
    expect(advice[0]?.length ?? Infinity).toBe(price(helpful));
    expect(advice.find(isCertain)?.length ?? Infinity).toBe(price(helpful.filter(isCertain)));
    for (const plan of advice) {
      const gains = gainsFrom(plan, rollOf(state), state.options);
      expect(tally(gains.map((each) => [each.mightLeft, each.chance]))).toEqual(nearly(tally(gainsOf(plan))));
      const rivals = helpful.filter(({ length }) => length === plan.length);
      expect(chanceOf(plan, state)).toBeCloseTo(chance(plan), 10);
      if (!isCertain(plan)) expect(chance(plan)).toBeCloseTo(Math.max(...rivals.map(chance)), 10);
      kinds.add([...new Set(plan.map(({ kind }) => kind))].join());
    }
  });
  expect(kinds).toEqual(new Set(["raise", "reroll", "reroll,raise"]));
}, 60_000);
