import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { several } from "../../../src/base/core/several";
import { SIDES } from "../../../src/base/core/side";
import { FORCES } from "../../../src/grid/content/forces";
import { MAPS, standardMap } from "../../../src/grid/content/maps";
import { deploymentFor } from "../../../src/grid/content/placing";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { deploymentSquares, indexOf, squaresOf, terrainAt } from "../../../src/grid/rules/map";
import { openingState, setupRefusals } from "../../../src/grid/rules/start";
import { Game } from "../rules/game";
import { greedyPlayer, playOut, stepsToScore } from "../rules/players";

const READY = MAPS.map(({ map }) => map);
const FIGURES = FORCES.flatMap(({ force }) => force.figures);

test("the first map is the standard board of the rules", () => {
  expect(READY[0]).toMatchObject({
    size: 12,
    objectives: [
      { x: 3, y: 5 },
      { x: 8, y: 6 },
    ],
  });
});

test("every ready map, and the standard one at every size, is playable and the same from both sides", () => {
  for (const map of [...READY, ...Array.from({ length: 19 }, (_, n) => standardMap(n + 6))]) {
    expect(setupRefusals({ ...GRID_SETUP, map })).toEqual([]);
    expect(map.objectives).toHaveLength(2);
    const terrain = squaresOf(map).map((square) => terrainAt(map, square));
    expect(terrain).toEqual(terrain.toReversed());
  }
});

test("each force has ten figures, and no two kinds share their stats or their icon", () => {
  expect(FORCES.map(({ force }) => force.figures.length)).toEqual([10, 10]);
  expect(new Set(FIGURES.map(({ icon }) => icon)).size).toBe(8);
  expect(new Set(FIGURES.map((each) => JSON.stringify({ ...each, name: "", icon: "" }))).size).toBe(8);
});

test.each(READY)("on $name every figure needs two moves to reach an objective", (map) => {
  const steps = stepsToScore(map);
  const nearest = Math.min(...deploymentSquares(map, "A").map((square) => steps[indexOf(map, square)]!));
  expect(new Set(FIGURES.map(({ speed }) => Math.ceil(nearest / speed)))).toEqual(new Set([2]));
});

test("a Quick game between scripted players lasts four to seven turns", () => {
  for (const seed of [0, 1, 2]) {
    const { round } = playOut(GRID_SETUP, greedyPlayer(GRID_SETUP.map), seed).state;
    expect(round).toBeGreaterThanOrEqual(4);
    expect(round).toBeLessThanOrEqual(7);
  }
});

test("automatic deployment fills a zone to its last square, around a figure placed by hand", () => {
  const force = { name: "Horde", figures: several(12, FIGURES[0]!) };
  const game = new Game(openingState({ ...GRID_SETUP, map: standardMap(6), forces: { A: force, B: force } }));
  const random = seededRandom(1);
  game.send({ kind: "deploy", places: { a1: { x: 2, y: 4 } } });
  for (const side of SIDES) {
    const places = deploymentFor(game.state, side, random);
    expect(places).not.toHaveProperty("a1");
    game.send({ kind: "deploy", places });
    const again = deploymentFor(game.state, side, random);
    expect(Object.keys(again)).toHaveLength(12);
    game.send({ kind: "deploy", places: again }).send({ kind: "confirm-deployment" });
  }
  expect(game.state.step.kind).toBe("roll-off-due");
});
