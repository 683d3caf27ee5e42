import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { LEVELS, type Level } from "../../../src/base/core/level";
import { gridBots } from "../../../src/grid/bots/bots";
import { standardMap } from "../../../src/grid/content/maps";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { figure, stateAt, type Cast, type Scene } from "../rules/position";
import { playGrid } from "./play";

function decide(level: Level, cast: Cast, scene: Scene) {
  const step = { kind: "activate", side: "A", left: 1, reply: null } as const;
  return gridBots[level]({ ...stateAt(cast, scene), step }, "A", seededRandom(1));
}

const choice = {
  a1: figure([5, 6]),
  b1: figure([5, 4], { life: 3 }),
  b2: figure([8, 8], { life: 2, defence: 5 }),
};

test("Novice stays by its objective and attacks the weakest enemy, whatever the odds", () => {
  expect(decide("novice", choice, { objectives: [[4, 5]] }).commands).toEqual([
    { kind: "activate", figure: "a1" },
    { kind: "attack", target: "b2" },
  ]);
});

test.each(["veteran", "master"] as const)("%s attacks the enemy that is scoring", (level) => {
  expect(decide(level, choice, { objectives: [[4, 5]] }).commands.at(-1)).toEqual({
    kind: "attack",
    target: "b1",
  });
});

test.each(["veteran", "master"] as const)("%s activates the figure that can score, and says so", (level) => {
  const cast = { a1: figure([11, 11]), a2: figure([4, 9]), b1: figure([11, 0]) };
  const { commands, why } = decide(level, cast, { objectives: [[4, 5]] });
  expect(commands[0]).toEqual({ kind: "activate", figure: "a2" });
  expect(why).toEqual(["can score from beside the objective"]);
});

test.each(LEVELS)("%s leaves a walled-in figure where it is", (level) => {
  const scene: Scene = {
    objectives: [[5, 5]],
    walls: [
      [0, 1],
      [1, 1],
      [1, 0],
    ],
  };
  const { commands } = decide(level, { a1: figure([0, 0]), b1: figure([9, 9]) }, scene);
  expect(commands.at(-1)).toEqual({ kind: level === "novice" ? "end" : "pass" });
});

test.each(LEVELS)(
  "%s finishes games with figures that cannot move, on the least and greatest boards",
  (level) => {
    const force = (count: number, speed: number) => ({
      name: "Force",
      figures: Array.from({ length: count }, () => ({
        name: "Post",
        speed,
        range: 1,
        attack: 0,
        defence: 9,
        life: 1,
      })),
    });
    for (const size of [6, 24]) {
      const options = { hitAndRun: true, target: 1, turnLimit: 8 };
      const setup = {
        ...GRID_SETUP,
        options,
        map: standardMap(size),
        forces: { A: force(12, 0), B: force(1, 30) },
      };
      // On the least board the zone touches an objective, so the larger force scores where it stands.
      expect(playGrid(setup, { A: level, B: level }, size)).toBe(size === 6 ? "A" : "B");
    }
  },
);
