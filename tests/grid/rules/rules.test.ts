import { describe, expect, test } from "vitest";
import { several } from "../../../src/base/core/several";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { standing } from "../../../src/grid/rules/figures";
import { forceProblems, MIN_STATS, STAT_NAMES } from "../../../src/grid/rules/force";
import { sightingOf } from "../../../src/grid/rules/sight";
import { around } from "../../../src/grid/rules/square";
import { mapProblems, openingState, setupRefusals } from "../../../src/grid/rules/start";
import { acting, Game, position } from "./game";
import { figure, square, stateAt, type Cast, type Scene, type XY } from "./position";

const LEAST = { name: "Least", ...MIN_STATS };
const FAR = { a1: figure([5, 5]), b1: figure([11, 0]) };
const CLOSE = { a1: figure([5, 5]), b1: figure([5, 4]) };

test.each(STAT_NAMES)("G1: %s is a whole number, no lower than its least", (stat) => {
  const problems = (value: number) => forceProblems({ name: "", figures: [{ ...LEAST, [stat]: value }] });
  const least = stat === "range" || stat === "life" ? 1 : 0;
  expect(problems(least)).toEqual([]);
  for (const value of [least - 1, 1.5, NaN]) expect(problems(value)).toMatchObject([{ stat, value }]);
});

describe("G2", () => {
  const force = (count: number) => ({ name: "", figures: several(count, LEAST) });

  test("A deploys in the two southern rows, then B in the two northern, one figure a square", () => {
    const game = new Game(openingState({ ...GRID_SETUP, forces: { A: force(2), B: force(1) } }));
    const place = (id: string, at: XY) =>
      game.send({ kind: "deploy", places: { [id]: square(at) } }).refusal()?.code;
    const confirm = () => game.send({ kind: "confirm-deployment" }).refusal()?.code;
    expect(place("b1", [0, 0])).toBe("not-your-figure");
    expect(place("a1", [0, 9])).toBe("outside-zone");
    expect(place("a1", [0, 10])).toBeUndefined();
    expect(place("a2", [0, 10])).toBe("occupied");
    expect(confirm()).toBe("not-deployed");
    expect([place("a2", [0, 11]), confirm()]).toEqual([undefined, undefined]);
    expect(place("b1", [0, 2])).toBe("outside-zone");
    expect([place("b1", [0, 1]), confirm()]).toEqual([undefined, undefined]);
    expect(game.state).toMatchObject({ round: 1, step: { kind: "roll-off-due" } });
  });

  test("a force must fit its rows", () => {
    expect(setupRefusals({ ...GRID_SETUP, forces: { A: force(24), B: force(25) } })).toEqual([
      { code: "too-large-to-deploy", side: "B", figures: 25, squares: 24 },
    ]);
  });

  test("nothing enters a wall or an objective, or leaves the board", () => {
    const game = acting({ ...FAR, a1: figure([0, 5]) }, { walls: [[0, 4]], objectives: [[0, 6]] });
    expect(game.move([0, 4]).refusal()).toEqual({ code: "cannot-enter", terrain: "wall" });
    expect(game.move([0, 6]).refusal()).toEqual({ code: "cannot-enter", terrain: "objective" });
    expect(game.move([-1, 5]).refusal()).toEqual({ code: "cannot-enter", terrain: null });
  });

  test("a map is refused for its size, or for an objective that is walled in", () => {
    const objective = square([5, 5]);
    const map = { ...GRID_SETUP.map, cover: [], objectives: [objective], walls: around(objective) };
    expect(mapProblems(map)).toMatchObject([{ code: "out-of-reach", side: "A" }, { side: "B" }]);
    expect(mapProblems({ ...map, walls: map.walls.slice(1) })).toEqual([]);
    for (const size of [5, 25]) expect(mapProblems({ ...map, size })).toEqual([{ code: "bad-size" }]);
  });
});

test("G3: a diagonal is one square, for moving and for range", () => {
  const game = acting({ a1: figure([0, 0]), b1: figure([7, 7]) });
  expect(game.move([1, 1], [2, 2], [3, 3]).attack("b1", 2, 1).life("b1")).toBe(2);
});

describe("G4", () => {
  test("a tie is rolled again, and the lower roller goes first with that many activations", () => {
    const game = position({ ...FAR, b2: figure([9, 0]), b3: figure([7, 0]) }).rollOff(3, 3);
    expect(game.state.step.kind).toBe("roll-off-due");
    expect(game.rollOff(5, 2).activate("a1").refusal()?.code).toBe("not-your-figure");
    expect(game.activate("b1").end().activate("b2").end().state.step).toMatchObject({ side: "A", left: 5 });
  });

  test("a player turn ends when no figure is left, or by stopping between activations", () => {
    const game = position(FAR).rollOff(3, 4).activate("a1");
    expect(game.pass().refusal()?.code).toBe("not-now");
    expect(game.end().state.step).toMatchObject({ side: "B", left: 4 });
    expect(game.pass().state.round).toBe(2);
  });
});

describe("G5", () => {
  test("a figure activates once in a game turn, and again in the next", () => {
    const game = position({ ...FAR, a2: figure([0, 0]) })
      .rollOff(2, 3)
      .activate("a1")
      .end();
    expect(game.activate("a1").refusal()?.code).toBe("already-activated");
    expect(game.pass().pass().rollOff(1, 2).activate("a1").refusal()).toBeNull();
  });

  test("it attacks once and moves once, and only its player ends the activation", () => {
    const game = acting({ a1: figure([5, 5]), b1: figure([5, 2]) })
      .attack("b1", 1, 6)
      .move([5, 6]);
    expect(game.move([5, 7]).refusal()?.code).toBe("already-moved");
    expect(game.attack("b1").refusal()?.code).toBe("already-attacked");
    expect(game.state.step.kind).toBe("act");
  });
});

describe("G6", () => {
  test("a move is step by step, within its speed, and through no figure", () => {
    const game = acting(
      { ...FAR, a2: figure([4, 5]) },
      {
        cover: [
          [6, 5],
          [7, 5],
        ],
      },
    );
    expect(game.move([7, 5]).refusal()?.code).toBe("not-a-step");
    expect(game.move([4, 5], [3, 5]).refusal()?.code).toBe("occupied");
    expect(game.move([6, 5], [7, 5], [8, 5], [9, 5]).refusal()?.code).toBe("too-far");
    expect(game.move([6, 5], [7, 5], [8, 5]).refusal()).toBeNull();
  });

  test("a diagonal may cut the corner of an objective or a figure, but not of a wall", () => {
    const game = acting({ ...FAR, a2: figure([5, 6]) }, { walls: [[4, 5]], objectives: [[6, 5]] });
    expect(game.move([4, 4]).refusal()?.code).toBe("cuts-corner");
    expect(game.move([6, 6]).refusal()).toBeNull();
  });
});

describe("G7", () => {
  test("leaving an enemy's side anywhere on the path forfeits the attack, but arriving does not", () => {
    const cast = { a1: figure([5, 6]), b1: figure([5, 4]) };
    expect(acting(cast).move([5, 5]).attack("b1", 2, 1).life("b1")).toBe(2);
    for (const hitAndRun of [false, true])
      expect(acting(cast, { options: { hitAndRun } }).move([5, 5], [4, 4]).attack("b1").refusal()?.code).toBe(
        "disengaged",
      );
  });

  test("having attacked, a figure is pinned by a living enemy unless hit and run is on", () => {
    expect(acting(CLOSE).attack("b1", 1, 1).move([5, 6]).refusal()).toEqual({ code: "pinned", enemy: "b1" });
    expect(
      acting({ ...CLOSE, b2: figure([0, 0]) })
        .attack("b1", 6, 1)
        .move([5, 4], [5, 3])
        .refusal(),
    ).toBeNull();
    expect(
      acting(CLOSE, { options: { hitAndRun: true } })
        .attack("b1", 1, 1)
        .move([5, 6])
        .refusal(),
    ).toBeNull();
  });
});

test("G8: any enemy in range and in sight is a target, however close another is", () => {
  const game = acting(
    { ...CLOSE, a2: figure([6, 6]), b2: figure([0, 5]), b3: figure([5, 8]), b4: figure([9, 5]) },
    { walls: [[5, 7]] },
  );
  expect(game.attack("a2").refusal()?.code).toBe("not-an-enemy");
  expect(game.attack("b2").refusal()).toMatchObject({ code: "out-of-range", distance: 5, range: 4 });
  expect(game.attack("b3").refusal()?.code).toBe("hidden");
  expect(game.attack("b4", 2, 1).life("b4")).toBe(2);
});

test.each<[string, string, Scene, Cast?]>([
  ["hidden", "a wall on the line", { walls: [[1, 1]] }],
  [
    "hidden",
    "two walls meeting across it",
    {
      walls: [
        [1, 0],
        [0, 1],
      ],
    },
  ],
  [
    "obscured",
    "two walls touching it at different corners",
    {
      walls: [
        [1, 0],
        [1, 2],
      ],
    },
  ],
  ["obscured", "cover under the target", { cover: [[2, 2]] }],
  ["obscured", "cover between", { cover: [[1, 1]] }],
  ["obscured", "an objective between", { objectives: [[1, 1]] }],
  ["obscured", "a friend between", {}, { a2: figure([1, 1]) }],
  ["clear", "a slain figure between", {}, { b2: figure([1, 1], { life: 0 }) }],
  ["clear", "cover under the viewer", { cover: [[0, 0]] }],
  [
    "clear",
    "only corners of other things",
    { cover: [[1, 0]], objectives: [[0, 1]] },
    { a2: figure([2, 1]) },
  ],
])("G9: a target is %s with %s", (sight, _, scene, others = {}) => {
  const state = stateAt({ a1: figure([0, 0]), b1: figure([2, 2]), ...others }, scene);
  expect(sightingOf(state, standing(state, "A")[0]!, standing(state, "B")[0]!).sight).toBe(sight);
});

test("G10: the target loses the difference, with 1 more defence when obscured, and nothing on a tie", () => {
  const cast = { a1: figure([5, 5], { attack: 3 }), b1: figure([5, 3], { defence: 2, life: 9 }) };
  expect(acting(cast).attack("b1", 5, 2).life("b1")).toBe(5);
  expect(
    acting(cast, {
      cover: [
        [5, 3],
        [5, 4],
      ],
    })
      .attack("b1", 5, 2)
      .life("b1"),
  ).toBe(6);
  expect(acting(cast).attack("b1", 2, 3).life("b1")).toBe(9);
  expect(acting(cast).attack("b1", 1, 6).life("b1")).toBe(9);
});

describe("G11", () => {
  const objectives: XY[] = [
    [4, 5],
    [6, 5],
  ];
  const BOTH = { a1: figure([5, 5]), b1: figure([7, 6]) };

  test("each figure beside an objective earns 1 at the end of the game turn, even beside two", () => {
    const game = position({ ...BOTH, b2: figure([3, 4]), b3: figure([2, 5]) }, { objectives });
    expect(game.rollOff(1, 2).pass().state.points).toEqual({ A: 0, B: 0 });
    expect(game.pass().state.points).toEqual({ A: 1, B: 2 });
  });

  test.each<[string, Scene, object]>([
    ["the first to 10 wins", { points: { A: 9, B: 8 } }, { winner: "A", ending: "target" }],
    ["the higher of two past 10 wins", { points: { A: 9, B: 10 } }, { winner: "B" }],
    ["level at 10 plays on", { points: { A: 9, B: 9 } }, { kind: "roll-off-due" }],
    ["the target is an option", { points: { B: 2 }, options: { target: 3 } }, { winner: "B" }],
    [
      "the leader wins at the limit",
      { points: { A: 1 }, options: { turnLimit: 1 } },
      { winner: "A", ending: "turn-limit" },
    ],
    [
      "level at the limit is a draw",
      { points: { A: 9, B: 9 }, options: { turnLimit: 1 } },
      { winner: "draw" },
    ],
  ])("%s", (_, scene, step) => {
    expect(position(BOTH, { objectives, ...scene }).idle().state.step).toMatchObject(step);
  });

  test("a side with no figures loses at once, whatever its points", () => {
    const game = acting(CLOSE, { points: { B: 9 } }).attack("b1", 6, 1);
    expect(game.state.step).toEqual({ kind: "over", winner: "A", ending: "wiped-out" });
    expect(game.life("b1")).toBe(0);
    expect(game.end().refusal()).toEqual({ code: "not-now", step: "over" });
  });
});
