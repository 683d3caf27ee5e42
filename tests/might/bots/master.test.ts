import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { layoutOf } from "../../../src/base/learning/network";
import { SHAPE } from "../../../src/might/bots/master/features";
import learned from "../../../src/might/bots/master/learned.json" with { type: "json" };
import { master, mightJudge } from "../../../src/might/bots/master/master";
import type { Glance } from "../../../src/might/bots/master/glance";
import { afterReplies } from "../../../src/might/bots/master/replies";
import { forecastFor } from "../../../src/might/bots/scorer/forecast";
import { plannerFor } from "../../../src/might/bots/scorer/plans";
import { MASTER_WEIGHTS } from "../../../src/might/bots/scorer/weights";
import { turnOf } from "../../../src/might/rules/activation";
import { fighterOf } from "../../../src/might/rules/fighters";
import { might } from "../../../src/might/rules/game";
import { reaches, shrinesOf } from "../../../src/might/rules/shrines";
import { COURSES } from "../../../training/courses";
import {
  allowed,
  gunner,
  position,
  soldier,
  stateAt,
  warrior,
  type Cast,
  type Scenario,
  type Scene,
} from "../rules/position";

const chanceOf = (cast: Cast, scene?: Scene) => mightJudge.outlook(stateAt(cast, scene), "A").chance;

/** Plays out the active fighter's activation, with every die showing `face`. */
function playOn(game: Scenario, face: number) {
  while ("activation" in game.state.step)
    for (const command of master(game.state, "A", seededRandom(1)).commands)
      game.send(command, ...Array(12).fill(face));
  return game;
}

const line = (side: string, y: number, each: number): Cast =>
  Object.fromEntries([6, 10, 14, 18].map((x, n) => [`${side}${n + 1}`, soldier(each, [x, y])]));
const EVEN = { ...line("a", 20, 8), ...line("b", 4, 8) };

test("the weights fit the features, and all games' are within 200 kB", () => {
  expect(learned.shape).toEqual(SHAPE);
  expect(learned.weights).toHaveLength(layoutOf(SHAPE).size);
  expect(
    [...new Set(Object.values(COURSES).map(({ file }) => file))].reduce(
      (sum, file) => sum + statSync(file).size,
      0,
    ),
  ).toBeLessThan(200_000);
});

test("the two sides' chances add up to 1", () => {
  const state = stateAt(EVEN, { fate: { A: 7 } });
  expect(mightJudge.outlook(state, "A").chance + mightJudge.outlook(state, "B").chance).toBeCloseTo(1, 9);
});

test("Might, Fate and a shrine each raise the chance", () => {
  const even = chanceOf(EVEN);
  expect(chanceOf({ ...EVEN, ...line("b", 4, 2) })).toBeGreaterThan(even + 0.1);
  expect(chanceOf(EVEN, { fate: { A: 10 } })).toBeGreaterThan(even + 0.1);
  expect(chanceOf(EVEN, { shrines: [[10, 22]] })).toBeGreaterThan(even + 0.1);
});

test("the enemy's secret missions change nothing that it says", () => {
  const said = (theirs: "sabotage" | "no-quarter") => {
    const missions = {
      A: [{ name: "hold-out" }, { name: "looters" }],
      B: [{ name: theirs }, { name: "hold-out" }],
    } as const;
    const { state } = position(EVEN, { options: { missions: "competitive" }, missions, shrines: [[12, 12]] });
    return mightJudge.choices(might.view(state, "A"), "A", seededRandom(1));
  };
  expect(said("sabotage")).toEqual(said("no-quarter"));
});

test("it takes a free kill, though a stronger enemy is as close", () => {
  const cast = { a1: warrior(8, [12, 12]), b1: warrior(20, [12, 13]), b2: soldier(1, [13, 12], { cost: 5 }) };
  expect(playOn(position(cast, { fate: { A: 0 } }).activate("a1", { roll: 2 }), 4).might("b2")).toBe(0);
});

test("it steps to a free shrine", () => {
  const cast = { a1: warrior(5, [12, 19]), b1: warrior(5, [2, 2]) };
  const game = playOn(position(cast, { shrines: [[12, 12]], fate: { A: 0 } }).activate("a1", { roll: 3 }), 4);
  expect(reaches(game.state, game.fighter("a1"), shrinesOf(game.state)[0]!)).toBe(true);
});

test("of two plans that look alike at a glance, it prefers the one that the enemy can't punish", () => {
  const cast = { a1: warrior(8, [12, 12]), b1: warrior(20, [12, 5]) };
  const { state } = position(cast, { fate: { A: 0, B: 0 } }).activate("a1", { roll: 3 });
  const [forecast, turn] = [forecastFor(state, "A", MASTER_WEIGHTS), allowed(turnOf(state))];
  const plans = plannerFor(forecast, turn, true)(3);
  const outlook = { chance: 0.5, margin: 0 };
  const stay = { plan: plans.find(({ move }) => !move)!, outlook, worth: 0.1 };
  const flee = { plan: plans.find(({ move }) => move && move.turn.fighter.at.y > 16)!, outlook, worth: 0 };
  const blind: Glance = (table) => ({ chance: 0.5, margin: fighterOf(table, "a1").might });
  const first = (prospects: (typeof stay)[], count: number) =>
    afterReplies(forecast, blind, turn, prospects, count)[0]!.plan;
  expect(first([stay, flee], 4)).toBe(flee.plan);
  expect(first([stay, flee], 0)).toBe(stay.plan);
  expect(first([{ ...stay, worth: 1 }, flee], 4)).toBe(stay.plan);
});

test("it picks the edge that has the shrines", () => {
  const start = stateAt(EVEN, {
    shrines: [
      [12, 12],
      [4, 5],
      [4, 12],
      [4, 19],
    ],
  });
  const fighters = start.fighters.map((fighter) => ({ ...fighter, at: null }));
  const state = { ...start, fighters, round: 0, edges: null, step: { kind: "edge", side: "A" } } as const;
  expect(master(state, "A", seededRandom(1)).commands).toEqual([{ kind: "pick-edge", edge: "west" }]);
});

test("it spends Fate on a kill that wins the game", () => {
  const cast = { a1: gunner(2, [12, 12]), b1: soldier(1, [12, 20]), b2: soldier(5, [2, 2]) };
  const game = position(cast, { fate: { A: 6, B: 6 }, round: 4 })
    .activate("a1", { roll: 1 })
    .rollAttack("b1", [2]);
  expect(master(game.state, "A", seededRandom(1)).commands).toEqual([{ kind: "raise", die: 0 }]);
});

test("a command is weighed before its dice, and a wasted activation below Master's choice", () => {
  const cast = { a1: gunner(8, [12, 12]), b1: soldier(1, [12, 20]), b2: soldier(8, [2, 2]) };
  const { state } = position(cast, { round: 4, fate: { A: 0, B: 0 } }).activate("a1", { roll: 3 });
  const [best] = mightJudge.choices(state, "A", seededRandom(1));
  expect(mightJudge.weigh(state, "A", { kind: "end" }, seededRandom(1)).margin).toBeLessThan(
    best!.outlook.margin - 0.5,
  );
});
