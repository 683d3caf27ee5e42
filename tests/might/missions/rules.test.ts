import { describe, expect, test } from "vitest";
import { controlOf, leadersOf, sharesIn } from "../../../src/might/missions/field";
import { MISSION_NAMES, type MissionName, type MissionPick } from "../../../src/might/missions/mission";
import { apply, might, pending } from "../../../src/might/rules/game";
import { fieldOf } from "../../../src/might/rules/mission-field";
import { lootable, markable } from "../../../src/might/rules/mission-moments";
import { defaultOptions, shareOf, type Options } from "../../../src/might/rules/options";
import { monster, position, refusalOf, soldier, type Cast, type Scenario } from "../rules/position";
import { battle, picksOf, score } from "./scene";

/** Out of reach of every marker, and outside both deployment zones. */
const APART = { a1: soldier(10, [1, 12]), b1: soldier(10, [23, 12]) };
const ON_CENTRE = { ...APART, a1: soldier(10, [12, 13]) };
const SECRET = { missions: "competitive" } as const;

const pick = (game: Scenario, picks: MissionPick[]) => game.send({ kind: "pick-missions", picks });
const mark = (game: Scenario, ...fighters: string[]) => game.send({ kind: "mark", fighters });
const loot = (game: Scenario, ...markers: number[]) => game.send({ kind: "loot", markers });
const known = ({ state }: Scenario) => might.view(state, "spectator").missions.map(({ name }) => name);

/** B has picked the north edge. Marker 2 is exactly 12″ from A's edge, and marker 3 a little less. */
function picking(missions: Options["missions"]): Scenario {
  return position({ a1: soldier(5), b1: soldier(5) }, { start: "setup", options: { missions } })
    .rollOff([6, 1])
    .shrine([2, 12])
    .shrine([22, 12.1])
    .shrine([12, 2])
    .shrine([12, 22])
    .edge("north");
}

describe("choosing", () => {
  test("S1 missions are picked after the edges, and whoever picked an edge still deploys first", () => {
    const game = picking("competitive");
    expect(pending(game.state)).toEqual({ kind: "missions", side: "A" });
    expect(refusalOf(() => game.deploy({ b1: [3, 3] }))?.code).toBe("not-now");
    pick(game, picksOf(["sabotage", "looters"]));
    pick(game, picksOf(["looters", "sabotage"]));
    expect(pending(game.state)).toEqual({ kind: "deploy", side: "B" });
    expect(game.state.missions.filter(({ primary }) => primary)).toMatchObject([
      { attacker: "A", name: "sabotage" },
      { attacker: "B", name: "looters" },
    ]);
  });

  test.each<[Options["missions"], readonly MissionName[], boolean]>([
    ["competitive", ["looters"], false],
    ["competitive", ["looters", "looters"], false],
    ["competitive", ["looters", "sabotage", "hold-out"], false],
    ["themed", [], false],
    ["themed", ["looters", "sabotage", "looters"], false],
    ["themed", ["looters"], true],
    ["themed", MISSION_NAMES, true],
  ])("S1 in %s play, picking %j is allowed: %s", (missions, names, isAllowed) => {
    const refusal = refusalOf(() => pick(picking(missions), picksOf(names)));
    expect(refusal?.code).toBe(isAllowed ? undefined : "bad-missions");
  });

  test("S1 themed missions are open from the start", () => {
    expect(known(pick(picking("themed"), picksOf(["hold-out"])))).toEqual(["hold-out"]);
  });

  test("S2 each side's copy of a mission scores on its own, for attacker and defender", () => {
    const game = battle({ A: ["looters"], B: ["looters"] }, ON_CENTRE, { round: 5 }).idle();
    expect(score(game)).toEqual([1 + 5, 4]);
  });

  test.each<[MissionName[], MissionName[], string]>([
    [["hold-out", "sabotage"], ["sabotage", "hold-out"], "A"],
    [["sabotage", "hold-out"], ["hold-out", "sabotage"], "B"],
    [["hold-out"], ["hold-out"], "draw"],
  ])("S3 a tie between %j and %j goes to %s", (A, B, winner) => {
    const cast = { a1: soldier(10, [12, 22]), b1: soldier(10, [12, 2]) };
    const game = battle({ A, B }, cast, { round: 5 }).idle();
    expect(score(game)).toEqual([1, 1]);
    expect(game.state.step).toMatchObject({ winner });
  });

  test("S3 what a side scores as defender breaks no tie", () => {
    const cast = { a1: soldier(10, [12, 2]), b1: soldier(10, [12, 22]) };
    const game = battle({ A: ["sabotage", "hold-out"], B: ["hold-out"] }, cast, { round: 5 }).idle();
    expect(score(game)).toEqual([1, 1]);
    expect(game.state.step).toMatchObject({ winner: "draw" });
  });

  test("S4 Fate and kills score only with standard VP, and the game lasts five rounds", () => {
    const scene = { round: 5, fate: { A: 3, B: 4 } };
    const cast = { ...APART, b2: soldier(0, undefined, { cost: 5 }) };
    const scoreWith = (standardVp: boolean) =>
      score(battle({ A: ["no-quarter"] }, cast, { ...scene, options: { standardVp } }).idle());
    expect(scoreWith(false)).toEqual([1, 0]);
    expect(scoreWith(true)).toEqual([1 + 3 + 2, 4]);
    expect([defaultOptions("themed").rounds, defaultOptions("competitive").rounds]).toEqual([5, 5]);
  });

  test("S5 each mission is revealed at its own moment, and the primary only at the end", () => {
    const game = battle({ A: [...MISSION_NAMES] }, APART, { options: SECRET }).idle();
    expect(known(game)).toEqual([]);
    expect(known(game.idle())).toEqual(["assassination"]);
    expect(known(mark(game).idle())).toEqual(["assassination", "looters"]);
    game.rollOff([6, 1]).activate("a1", { roll: 6 }).move([10, 12]).idle();
    expect(known(game)).toEqual(["assassination", "looters", "sabotage"]);
    expect(might.view(game.state, "B").missions.map(({ primary }) => primary)).toEqual([null, null, null]);
    expect(known(game.idle())).toEqual(MISSION_NAMES);
    expect(might.view(game.state, "B").missions[0]?.primary).toBe(true);
  });

  test("S5 a secret mission's VP are in its owner's view alone", () => {
    const { state } = battle({ A: ["claim-lz"] }, ON_CENTRE, { options: SECRET }).idle();
    expect(might.view(state, "A").missions).toMatchObject([{ marker: 1, ledger: [{ vp: 1 }] }]);
    expect(might.view(state, "B").missions).toEqual([]);
  });

  test("conceding reveals the missions and scores them as they stand, but loses", () => {
    const game = battle({ A: ["claim-lz"] }, ON_CENTRE, { options: SECRET }).idle();
    game.send({ kind: "concede", side: "A" });
    expect([known(game), score(game)]).toEqual([["claim-lz"], [1, 0]]);
    expect(game.state.step).toMatchObject({ winner: "B" });
  });
});

describe("terms", () => {
  test.each<[string, Cast, number[], number[]]>([
    ["3″ from the base's edge is within", { a1: soldier(1, [12, 15.5]) }, [1], []],
    ["any further is not", { a1: soldier(1, [12, 15.51]) }, [], []],
    ["a large base reaches further", { a1: monster(1, [12, 15.75]) }, [1], []],
    ["equal Might controls nothing", { a1: soldier(5, [12, 13]), b1: soldier(5, [12, 11]) }, [], []],
    [
      "remaining Might is added up, not cost",
      { a1: soldier(5, [12, 13], { cost: 40 }), b1: soldier(3, [12, 11]), b2: soldier(3, [14, 11]) },
      [],
      [1],
    ],
  ])("S6 %s", (_, cast, A, B) => {
    expect(controlOf(fieldOf(battle({}, cast).state))).toEqual({ A, B });
  });

  test("S7 shares round to the nearest, halves up, and a share is a tenth of the points", () => {
    expect([4, 5, 14, 15, 25].map((cost) => sharesIn(cost, 10))).toEqual([0, 1, 1, 2, 3]);
    expect(sharesIn(33, 4.4)).toBe(8);
    const options = { ...defaultOptions("themed"), points: 55 };
    expect([shareOf(options), shareOf({ ...options, share: 7 })]).toEqual([5.5, 7]);
  });

  test("S8 the three costliest lead, wounded or not, and a tie goes to the first listed", () => {
    const { fighters } = battle(
      {},
      {
        a1: soldier(5, [1, 1]),
        a2: soldier(9, [3, 1]),
        a3: soldier(5, [5, 1]),
        a4: soldier(1, [7, 1], { cost: 20 }),
        b1: soldier(2, [9, 1]),
      },
    ).state;
    const commands = (side: "A" | "B") =>
      leadersOf(fighters, side).map(({ unit, command }) => `${unit.id}:${command}`);
    expect([commands("A"), commands("B")]).toEqual([["a4:3", "a2:2", "a1:1"], ["b1:3"]]);
  });

  test("S9 marks come before the Fate phase, A's before B's", () => {
    const game = battle({ A: ["assassination"], B: ["assassination"] }, ON_CENTRE, { round: 2 }).idle();
    expect([pending(game.state), game.state.fate.A]).toEqual([{ kind: "mark", side: "A" }, 6]);
    expect([pending(mark(game).state), game.state.fate.A]).toEqual([{ kind: "mark", side: "B" }, 6]);
    expect(mark(game, "a1").state.fate.A).toBe(7);
  });

  test("S9 every mission scores before anything is looted", () => {
    const game = battle({ A: ["looters", "claim-lz"] }, ON_CENTRE, { round: 2 })
      .idle()
      .idle();
    expect(score(game)).toEqual([1 + 2, 4]);
    expect(score(loot(game, 1))).toEqual([1 + 2, 4]);
  });
});

describe("the missions", () => {
  const LEADERS = {
    a1: soldier(10, [1, 12]),
    b1: soldier(1, [3, 12], { cost: 30 }),
    b2: soldier(20, [23, 12]),
    b3: soldier(10, [23, 14]),
    b4: soldier(5, [23, 10]),
  };
  const hunt = (scene = {}) => battle({ A: ["assassination"] }, LEADERS, { round: 2, ...scene });
  const kill = (game: Scenario) => game.activate("a1", { roll: 1 }).attack("b1", { roll: [6] });

  test("S10 only enemy leaders still on the board can be marked, once each", () => {
    const game = kill(hunt()).idle();
    expect(markable(game.state, "A")).toEqual(["b2", "b3"]);
    for (const fighters of [["b1"], ["b4"], ["a1"], ["b2", "b2"]])
      expect(refusalOf(() => mark(game, ...fighters))?.code).toBe("bad-marks");
    expect(score(game)).toEqual([0, 0]);
  });

  test("S10 a marked leader pays the defender from round 4, up to its Command", () => {
    const game = mark(hunt({ options: { rounds: 7 } }).idle(), "b1", "b2", "b3");
    expect([3, 4, 5, 6, 7].map((round) => score(round === 3 ? game : game.idle())[1])).toEqual([
      0, 3, 5, 6, 6,
    ]);
  });

  test("S10 a kill pays the whole Command, even after the leader has paid the defender", () => {
    const game = mark(hunt().idle(), "b1").idle().rollOff([6, 1]);
    expect(score(kill(game).idle().idle())).toEqual([3, 1]);
  });

  test("S10 killing an unmarked leader pays nothing", () => {
    expect(score(kill(mark(hunt().idle(), "b2").rollOff([6, 1])))).toEqual([0, 0]);
  });

  test("S11 costs are added up before rounding, and wounds count for nothing", () => {
    const dead = (cost: number) => soldier(0, undefined, { cost });
    const cast = { ...APART, a2: dead(26), b2: dead(3), b3: dead(3), b4: soldier(1, [23, 9], { cost: 50 }) };
    const game = battle({ B: ["no-quarter"] }, cast, { round: 4 }).idle();
    expect(score(game)).toEqual([0, 0]);
    expect(score(game.idle())).toEqual([1, 3]);
  });

  test("S12 looting is offered from round 3, for markers held two rounds running, and not at the end", () => {
    const game = battle({ A: ["looters"] }, ON_CENTRE)
      .idle()
      .idle();
    expect([game.state.round, score(game)]).toEqual([3, [0, 0]]);
    expect(lootable(game.idle().state, "A")).toEqual([1]);
    expect(refusalOf(() => loot(game, 2))?.code).toBe("bad-loot");
    expect(pending(loot(game).idle().state)).toEqual({ kind: "loot", side: "A" });
    expect(loot(game).idle().state.step.kind).toBe("over");
    expect(score(game)).toEqual([3, 12]);
  });

  test("S12 a marker held for one round can't be looted", () => {
    const game = battle({ A: ["looters"] }, ON_CENTRE, { round: 3 }).idle();
    expect(game.state).toMatchObject({ round: 4, step: { kind: "roll-off-due" } });
  });

  test("S12 a looted marker gives no Fate or VP, and its counters are lost", () => {
    const game = battle({ A: ["looters", "sabotage"] }, ON_CENTRE, { round: 2 })
      .idle()
      .idle();
    const { fate } = game.state;
    loot(game, 1).idle().idle();
    expect([game.state.fate, score(game)]).toEqual([fate, [1, 12]]);
  });

  test("S13 both sides count whole bases in the attacker's zone, at full cost", () => {
    const cast = {
      a1: soldier(1, [2, 18.5], { cost: 20 }),
      a2: soldier(30, [6, 18.49]),
      b1: monster(10, [10, 18.75]),
      b2: monster(30, [14, 18.7]),
      b3: soldier(30, [12, 2]),
    };
    expect(score(battle({ A: ["hold-out"] }, cast, { round: 5 }).idle())).toEqual([2, 1]);
  });

  test("S14 the marker stands at least 12″ from the attacker's own edge", () => {
    const { state } = picking("themed");
    const noted = [undefined, 0, 1, 2, 3, 4, 5, 6].filter((marker) => {
      const picks = [{ name: "claim-lz", ...(marker !== undefined && { marker }) } as const];
      return apply(state, { kind: "pick-missions", picks }, () => 1).ok;
    });
    expect(noted).toEqual([1, 2, 4]);
  });

  test("S14 whole bases within the landing radius score every round", () => {
    const cast = { ...APART, a1: soldier(10, [12, 17.5]), a2: soldier(30, [12, 6.49]) };
    const scoreAt = (landingRadius: number) =>
      score(
        battle({ A: ["claim-lz"] }, cast, { round: 4, options: { landingRadius } })
          .idle()
          .idle(),
      );
    expect([scoreAt(6), scoreAt(7)]).toEqual([
      [2, 0],
      [8, 0],
    ]);
  });

  test.each([
    [10, 2, "A"],
    [11, 0, "draw"],
  ])(
    "S14 defenders costing %i against 10 leave %i VP at the end, in the tie-break too",
    (cost, vp, winner) => {
      const cast = { ...ON_CENTRE, b1: soldier(1, [12, 10], { cost }) };
      const game = battle({ A: ["claim-lz"] }, cast, { round: 4 }).idle();
      expect(score(game)).toEqual([1, 0]);
      expect(score(game.idle())).toEqual([vp, 0]);
      expect(game.state.step).toMatchObject({ winner });
    },
  );

  test("S14 a looted marker still counts from where it stood", () => {
    const game = battle({ A: ["claim-lz", "looters"] }, ON_CENTRE, { round: 2 })
      .idle()
      .idle();
    expect(score(loot(game, 1).idle().idle())[0]).toBe(4 + 1);
  });

  test("S15 counters go on and come off one a round, and score only at the end", () => {
    const game = battle(
      { A: ["sabotage"] },
      { ...ON_CENTRE, b1: soldier(20, [12, 7]), b2: soldier(1, [4, 5]) },
    );
    game.idle().idle().idle().rollOff([1, 6]).activate("b1", { roll: 2 }).move([12, 10]).idle();
    expect(game.state.missions).toMatchObject([{ counters: [1, 1], stripped: 1 }]);
    expect(score(game)).toEqual([0, 0]);
    expect(score(game.idle())).toEqual([1, 2]);
  });

  test("finishing after a wipe-out scores every round left, and stops to offer loot", () => {
    const game = battle({ A: ["looters"] }, { ...ON_CENTRE, b1: soldier(0, undefined, { cost: 5 }) });
    expect(game.send({ kind: "finish" }).state).toMatchObject({ round: 3, step: { kind: "loot" } });
    expect(score(loot(game, 1).send({ kind: "finish" }))).toEqual([1, 12]);
  });
});
