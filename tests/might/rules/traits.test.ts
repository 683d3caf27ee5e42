import { expect, test } from "vitest";
import { COLOUR_NAMES, sideColours } from "../../../src/base/core/colours";
import { scriptedDice } from "../../../src/base/core/dice";
import { actionsLeft, turnOf } from "../../../src/might/rules/activation";
import { standing } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import { shrinesReached } from "../../../src/might/rules/shrines";
import { setupRefusals, start } from "../../../src/might/rules/start";
import { attacksOpen } from "../../../src/might/rules/targets";
import type { Trait } from "../../../src/might/rules/traits";
import { scoreOf } from "../../../src/might/rules/victory";
import {
  allowed,
  circle,
  monster,
  Scenario,
  setupOf,
  sniper,
  soldier,
  stateAt,
  warband,
  type Cast,
  type Scene,
} from "./position";

const DUEL = { a1: soldier(5, [12, 20]), b1: soldier(5, [12, 4]) };

function withTraits(A: Trait | null, B: Trait | null, cast: Cast = DUEL, scene?: Scene) {
  return new Scenario({ ...stateAt(cast, scene), traits: { A, B } });
}

const actions = ({ state }: Scenario) => actionsLeft(allowed(turnOf(state)).activation);

test("a Disciplined 1 gives 2 actions, and a raise still adds one", () => {
  const game = withTraits("disciplined", null).activate("a1", { roll: 1 });
  expect(actions(game)).toBe(2);
  expect(actions(game.spend({ raise: 0 }))).toBe(3);
  expect(actions(withTraits(null, "disciplined").activate("a1", { roll: 1 }))).toBe(1);
});

test("a Stalwart Soldier defends, and the log is told why", () => {
  const { state } = withTraits("stalwart", null).activate("a1", { roll: 1 });
  expect(allowed(apply(state, { kind: "defend" }, scriptedDice([]))).events).toContainEqual({
    kind: "trait-used",
    side: "A",
    trait: "stalwart",
  });
});

test("a Stalwart fighter is harder to hit only while it defends", () => {
  const needs = (A: Trait | null, B: Trait | null, defends: boolean) => {
    const game = withTraits(A, B, { ...DUEL, a1: monster(5, [12, 20]) }).activate("a1", { roll: 1 });
    const { state } = game.send({ kind: defends ? "defend" : "end" }).activate("b1", { roll: 1 });
    return attacksOpen(state, allowed(turnOf(state)))[0]!.needs;
  };
  expect([
    needs("stalwart", null, false),
    needs(null, "stalwart", true),
    needs("stalwart", null, true),
  ]).toEqual([4, 5, 6]);
});

test("the Swift go further in round 1 only", () => {
  const left = (round: number) =>
    actions(withTraits("swift", null, DUEL, { round }).activate("a1", { roll: 6 }).move([12, 8]));
  expect([left(1), left(2)]).toEqual([3, 0]);
});

test("the Devout reach 2 inches beyond whatever the shrine reach is", () => {
  const reached = (trait: Trait | null, shrineReach: number) => {
    const { state } = withTraits(trait, null, DUEL, { shrines: [[12, 14.5]], options: { shrineReach } });
    return shrinesReached(state, standing(state, "A")).length;
  };
  expect([reached(null, 3), reached("devout", 3), reached("devout", 2.9), reached(null, 5)]).toEqual([
    0, 1, 0, 1,
  ]);
});

test("the Bloodthirsty gain Fate for a kill in melee, not for a shot or a wound", () => {
  const fate = (might: number, y: number) =>
    withTraits("bloodthirsty", null, { ...DUEL, b1: soldier(might, [12, y]) })
      .activate("a1", { roll: 1 })
      .attack("b1", { roll: [6] }).state.fate.A;
  expect([fate(1, 19), fate(1, 10), fate(5, 19)]).toEqual([8, 6, 6]);
});

test("the Stealthy are harder to hit with long shots, in cover too, but not for a Sniper", () => {
  const modifiers = (cast: Cast, scene?: Scene) => {
    const { state } = withTraits(null, "stealthy", { ...DUEL, ...cast }, scene).activate("a1", { roll: 1 });
    return attacksOpen(state, allowed(turnOf(state)))[0]!.modifiers.map(({ name }) => name);
  };
  expect(modifiers({})).toEqual(["stealthy"]);
  expect(modifiers({ b1: soldier(5, [12, 11]) })).toEqual([]);
  expect(modifiers({}, { terrain: [circle("cover", 12, 12, 1)] })).toEqual(["cover", "stealthy"]);
  expect(modifiers({ a1: sniper(5, [12, 20]) })).toEqual([]);
});

test("traits count only with the option on, and then each warband needs one", () => {
  const A = { ...warband(soldier(5)), trait: "swift" as const };
  expect(allowed(start(setupOf({ A })))).toMatchObject({
    state: { traits: { A: null, B: null } },
    events: [],
  });
  expect(setupRefusals(setupOf({ A, options: { traits: true } }))).toEqual([{ code: "no-trait", side: "B" }]);
  expect(allowed(start(setupOf({ A, B: A, options: { traits: true } }))).events).toHaveLength(2);
});

test("a handicap changes one side's points and Fate, and VP follow their options", () => {
  const big = warband(soldier(120));
  expect(setupRefusals(setupOf({ A: big, B: big, options: { pointsA: 120 } }))).toMatchObject([
    { side: "B" },
  ]);
  expect(allowed(start(setupOf({ options: { startingFateB: 0 } }))).state.fate).toEqual({ A: 6, B: 0 });
  expect(scoreOf(stateAt({ ...DUEL, b2: soldier(0) }, { options: { killVp: 5, fateVp: 2 } }))).toEqual({
    A: 17,
    B: 12,
  });
});

test("waiving the limits allows any list that has Might and can be deployed", () => {
  const codes = (...fighters: ReturnType<typeof soldier>[]) =>
    setupRefusals(setupOf({ A: warband(...fighters), options: { waiveLimits: true } })).map(
      ({ code }) => code,
    );
  expect(codes(monster(90), monster(90), monster(90))).toEqual([]);
  expect(codes()).toEqual(["bad-warband"]);
  expect(codes(soldier(0))).toEqual(["bad-warband"]);
  expect(codes(...Array(200).fill(soldier(1)))).toEqual(["too-large-to-deploy"]);
});

test("the two sides never share a colour, and the first keeps its own", () => {
  expect(sideColours({ A: undefined, B: undefined })).toEqual({ A: "orange", B: "blue" });
  for (const A of COLOUR_NAMES) {
    for (const B of [...COLOUR_NAMES, undefined]) {
      expect(sideColours({ A, B }).A).toBe(A);
      expect(sideColours({ A, B }).B).not.toBe(A);
    }
  }
});
