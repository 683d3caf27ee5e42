import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import type { Side } from "../../../src/base/core/side";
import { chartFor, CLEAR, FROM, NO_SHOT, OBSCURED } from "../../../src/grid/bots/master/chart";
import { gridJudge, master } from "../../../src/grid/bots/master/master";
import { granted, NEVER, raceOf } from "../../../src/grid/bots/master/race";
import { veteran } from "../../../src/grid/bots/veteran";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridRecords } from "../../../src/grid/records";
import { standing } from "../../../src/grid/rules/figures";
import { apply } from "../../../src/grid/rules/game";
import { indexOf } from "../../../src/grid/rules/map";
import type { Command, Setup, State } from "../../../src/grid/rules/types";
import { playOut } from "../../../src/lab/run/game/play";
import { allowed } from "../rules/players";
import { figure, square, stateAt, type Cast, type Scene, type XY } from "../rules/position";
import { randomSetup } from "./random-setup";

function statesOf(setup: Setup, seed: number): State[] {
  return playOut(gridRecords, setup, { A: veteran, B: veteran }, seed).outcomes.map(({ state }) => state);
}

/** With A to make the last activation of the game turn. */
function lastActivation(cast: Cast, scene: Scene): State {
  return { ...stateAt(cast, scene), step: { kind: "activate", side: "A", left: 1, reply: null } };
}

function playedOn(from: State, commands: readonly Command[]): State {
  return commands.reduce((state, command) => allowed(apply(state, command, () => 1)).state, from);
}

test.each([1, 2, 3, 4, 5])("Master plays legally with random forces, map and options (seed %i)", (seed) => {
  const bots = seed % 2 === 0 ? { A: master, B: veteran } : { A: veteran, B: master };
  const setup = randomSetup(seededRandom(seed));
  const options = { ...setup.options, turnLimit: Math.min(4, setup.options.turnLimit) };
  expect(playOut(gridRecords, { ...setup, options }, bots, seed).fault).toBeNull();
});

test("a seed gives the same game, whatever has been charted before", () => {
  const setup = {
    ...GRID_SETUP,
    map: { ...GRID_SETUP.map },
    options: { ...GRID_SETUP.options, turnLimit: 3 },
  };
  const play = (): readonly Command[] => playOut(gridRecords, setup, { A: master, B: master }, 7).commands;
  const first = play();
  expect(first.length).toBeGreaterThan(20);
  expect(play()).toEqual(first);
});

describe("the outlook", () => {
  test("of the two sides adds up to 1 at every step, and ends as the result", () => {
    const states = statesOf(GRID_SETUP, 3);
    for (const state of states) {
      const [ours, theirs] = [gridJudge.outlook(state, "A"), gridJudge.outlook(state, "B")];
      expect(ours.chance + theirs.chance).toBeCloseTo(1, 12);
      expect(ours.margin + theirs.margin).toBeCloseTo(0, 12);
    }
    const end = states.at(-1)!;
    expect(gridJudge.outlook(end, "A")).toEqual({
      chance: Number(gridRecords.winner(end) === "A"),
      margin: end.points.A - end.points.B,
    });
  });

  test("is the same when the sides change names", () => {
    const state = statesOf(GRID_SETUP, 3).find(
      ({ round, step }) => round === 3 && step.kind === "roll-off-due",
    )!;
    const other = (side: Side): Side => (side === "A" ? "B" : "A");
    const swapped: State = {
      ...state,
      points: { A: state.points.B, B: state.points.A },
      figures: state.figures.map((each) => ({ ...each, side: other(each.side) })),
    };
    expect(gridJudge.outlook(swapped, "B").chance).toBeCloseTo(gridJudge.outlook(state, "A").chance, 6);
  });

  test("is a number even for the most extreme figures and options", () => {
    const huge = Number.MAX_SAFE_INTEGER;
    const cast = {
      a1: figure([0, 0], { speed: huge, range: huge, attack: huge, defence: huge, life: huge }),
      a2: figure([1, 0], { attack: 40, life: 1 }),
      b1: figure([9, 9], { speed: 0, attack: 0, defence: 0, life: 1000 }),
    };
    const options = { target: 999, turnLimit: 200, size: 24 };
    const state = lastActivation(cast, { objectives: [[5, 5]], options, points: { B: 900 } });
    const choices = gridJudge.choices(state, "A", seededRandom(1));
    expect(choices.length).toBeGreaterThan(1);
    for (const { chance, margin } of choices.map(({ outlook }) => outlook)) {
      expect(chance).toBeGreaterThanOrEqual(0);
      expect(chance).toBeLessThanOrEqual(1);
      expect(Number.isFinite(margin)).toBe(true);
    }
  });
});

describe("Master", () => {
  test("steps up to the objective when that wins the game", () => {
    const cast = {
      a1: figure([4, 9]),
      a2: figure([10, 3], { attack: 9 }),
      b1: figure([11, 0]),
      b2: figure([0, 0]),
    };
    const state = lastActivation(cast, { objectives: [[4, 5]], points: { A: 9, B: 9 } });
    const [best] = gridJudge.choices(state, "A", seededRandom(1));
    expect(best!.outlook.chance).toBe(1);
    expect(playedOn(state, best!.commands).step).toMatchObject({ kind: "over", winner: "A" });
  });

  test("takes the only attack that can stop a loss, and gives its exact odds", () => {
    const cast = {
      a1: figure([4, 9], { speed: 0, range: 6 }),
      b1: figure([4, 6], { life: 1, defence: 3 }),
      b2: figure([6, 9], { life: 1, defence: 0 }),
    };
    const state = lastActivation(cast, {
      objectives: [[4, 5]],
      points: { A: 1, B: 1 },
      options: { turnLimit: 1 },
    });
    const [best] = gridJudge.choices(state, "A", seededRandom(1));
    expect(best!.commands.at(-1)).toEqual({ kind: "attack", target: "b1" });
    // It must beat the other die by 3, as 6 rolls of 36 do, and that draws.
    expect(best!.outlook.chance).toBeCloseTo(0.5 * (6 / 36), 12);
    const active = playedOn(state, [{ kind: "activate", figure: "a1" }]);
    const weigh = (target: string): number =>
      gridJudge.weigh(active, "A", { kind: "attack", target }, seededRandom(1)).chance;
    expect(weigh("b1")).toBeCloseTo(best!.outlook.chance, 12);
    expect(weigh("b2")).toBe(0);
  });

  test("offers only legal choices, each once, and none when the decision is not its own", () => {
    for (const state of statesOf(GRID_SETUP, 4).filter((_, n) => n % 5 === 0)) {
      const { step } = state;
      for (const side of ["A", "B"] as const) {
        const choices = gridJudge.choices(state, side, seededRandom(1));
        expect(choices.length > 0).toBe("side" in step && step.side === side);
        expect(new Set(choices.map(({ commands }) => JSON.stringify(commands))).size).toBe(choices.length);
        for (const { commands } of choices) playedOn(state, commands);
      }
    }
  });

  test("won't weigh an illegal command", () => {
    const state = lastActivation({ a1: figure([0, 0]), b1: figure([9, 9]) }, { objectives: [[4, 5]] });
    expect(() => gridJudge.weigh(state, "A", { kind: "end" }, seededRandom(1))).toThrow("not-now");
  });
});

describe("what the network is told", () => {
  test("an enemy in the only gap puts the objective out of one move's reach", () => {
    const walls = [0, 1, 2, 3, 5, 6, 7, 8].map((x): XY => [x, 7]);
    const movesWith = (enemy: XY): number | undefined => {
      const state = lastActivation(
        { a1: figure([4, 8]), b1: figure(enemy) },
        { walls, objectives: [[4, 4]] },
      );
      return raceOf(state, chartFor(state), standing(state), "A").runners[0]?.moves;
    };
    expect([movesWith([0, 0]), movesWith([4, 7])]).toEqual([1, 2]);
  });

  test("a roll grants the first activation surely, and three and a half in all", () => {
    expect([1, 2, 6, 20].map((wanted) => granted(null, wanted))).toEqual([1, 11 / 6, 3.5, 3.5]);
    expect(granted(2, 5)).toBe(2);
  });

  test("only so many figures can arrive as there are activations and free squares", () => {
    const cast = {
      a1: figure([1, 2]),
      a2: figure([2, 2]),
      a3: figure([2, 1]),
      a4: figure([3, 3]),
      b1: figure([9, 9]),
    };
    const state = lastActivation(cast, { objectives: [[0, 0]] });
    const { runners, income } = raceOf(state, chartFor(state), standing(state), "A");
    expect(runners.map(({ moves }) => moves)).toEqual([1, 1, 1, NEVER]);
    expect(income[0]).toBe(1);
    expect(income.at(-1)).toBeCloseTo(3, 9);
  });

  test("a shot from where a figure stands is told from one after a move", () => {
    const state = stateAt(
      { a1: figure([5, 8], { speed: 2, range: 3 }) },
      { walls: [[5, 7]], cover: [[8, 8]] },
    );
    const shots = (target: XY): number[] => {
      const bits = chartFor(state).shotsOf(standing(state)[0]!)(indexOf(state.map, square(target)));
      return [FROM.here, FROM.anywhere].map((from) => (bits >> from) & 3);
    };
    expect(shots([5, 5])).toEqual([NO_SHOT, CLEAR]);
    expect(shots([8, 8])).toEqual([OBSCURED, OBSCURED]);
    expect(shots([5, 0])).toEqual([NO_SHOT, NO_SHOT]);
  });
});
