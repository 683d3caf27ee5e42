import { expect, test } from "vitest";
import { rulesOf } from "../../../src/base/words/book/book";
import { plain } from "../../../src/base/words/phrase";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { figureOf, standing } from "../../../src/grid/rules/figures";
import { sightingOf } from "../../../src/grid/rules/sight";
import { setupRefusals } from "../../../src/grid/rules/start";
import { GRID_BOOK } from "../../../src/grid/words/book/book";
import { SIGHT_EXAMPLE } from "../../../src/grid/words/book/diagram";
import { lastMove, narrate } from "../../../src/grid/words/events";
import { prompt } from "../../../src/grid/words/prompt";
import { explain, explainSetup } from "../../../src/grid/words/refusals";
import { positionInWords } from "../../../src/grid/words/screen-reader";
import { acting, position, type Game } from "../rules/game";
import { playOut, randomPlayer } from "../rules/players";
import { figure, stateAt, type XY } from "../rules/position";

const CAST = { a1: figure([5, 5], { attack: 2 }), b1: figure([5, 4]) };

const told = ({ events, state }: Game) =>
  events.flatMap((event) => narrate(event, state) ?? []).map(({ phrase }) => plain(phrase));

test("an attack is told with both sums, and in brief without them", () => {
  const game = acting(CAST, { cover: [[5, 4]] }).attack("b1", 5, 3);
  expect(told(game)).toEqual([
    "a1 attacks b1: 7 (rolled 5 + attack 2) against 5 (rolled 3 + defence 1 + 1 for being obscured). b1 loses 2 life, and has 1 left.",
  ]);
  expect(plain(lastMove(game.events, game.state)!)).toBe("a1 wounds b1, whose life drops from 3 to 1.");
});

test("a move says when it forfeits the attack", () => {
  expect(told(acting(CAST).move([5, 6]))).toEqual([
    "a1 moves 1 square. It left an enemy's side, so it can't attack.",
  ]);
});

test("the end of a turn tells the points and the winner", () => {
  expect(told(position(CAST, { objectives: [[5, 6]], points: { A: 9, B: 4 } }).idle()).slice(1)).toEqual([
    "Scoring: Force (orange) +1, now 10.",
    "Victory for Force (orange), by 10 points to 4.",
  ]);
});

test("a roll-off names its winner once, and both sides' scoring fits one short line", () => {
  const game = position(CAST).rollOff(5, 2);
  expect(told(game)).toEqual(["Roll-off: 2 goes before 5.", "Over to Force (blue), with 2 activations."]);
  expect(plain(lastMove(game.events, game.state)!)).toBe("The roll-off puts Force (blue) first.");
  expect(told(position(CAST).rollOff(3, 3))).toEqual(["Roll-off: 3 each, so both roll again."]);
  expect(told(position(CAST, { objectives: [[6, 5]], points: { A: 2, B: 4 } }).idle())).toContain(
    "Scoring: Force (orange) +1, now 3; Force (blue) +1, now 5.",
  );
});

test("a pinned figure is told who pins it, and is not prompted to move", () => {
  const game = acting(CAST).attack("b1", 1, 6);
  expect(plain(prompt(game.state))).toBe("Force (orange): end the activation of a1");
  const said = explain(game.move([5, 6]).refusal()!, game.state);
  expect([said.rule, plain(said.phrase)]).toEqual([
    "G7",
    "A figure that has attacked may not leave the side of b1.",
  ]);
});

test("each problem with a set-up is named", () => {
  const setup = {
    ...GRID_SETUP,
    options: { ...GRID_SETUP.options, target: 0 },
    map: { ...GRID_SETUP.map, objectives: [] },
    forces: {
      ...GRID_SETUP.forces,
      B: { name: "Ghosts", figures: [{ name: "Wisp", ...figure([0, 0], { life: 0 }) }] },
    },
  };
  const sayings = setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup));
  expect(sayings.map(({ phrase }) => plain(phrase))).toEqual([
    "Points to win must be a whole number from 1 to 999.",
    "The map needs at least one objective.",
    "Ghosts: Wisp needs a whole number of 1 or more for life, not 0.",
  ]);
});

test("a figure's account says all that its token and square show", () => {
  const { state } = acting({ ...CAST, b1: figure([8, 2]) }, { cover: [[5, 5]], objectives: [[4, 5]] });
  expect(positionInWords(state, figureOf(state, "a1"))).toBe(
    "a1, life 3 of 3, active, at column 6, row 6, in cover, beside an objective, nearest enemy b1 3 squares to the north-east, obscured from it",
  );
});

test("an event reads the same at the end of the game as when it happened", () => {
  const { moments, state } = playOut(
    { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 6 } },
    randomPlayer,
    3,
  );
  expect(moments.flatMap(({ events }) => events.map((event) => narrate(event, state)))).toEqual(
    moments.flatMap((moment) => moment.events.map((event) => narrate(event, moment.state))),
  );
});

test("the book runs from G1 to G11", () => {
  expect(rulesOf(GRID_BOOK).map(({ id }) => id)).toEqual(Array.from({ length: 11 }, (_, n) => `G${n + 1}`));
});

test("the engine agrees with the labels of the sight diagram", () => {
  const xy = ({ x, y }: { x: number; y: number }): XY => [x, y];
  const { viewer, targets, walls, cover } = SIGHT_EXAMPLE;
  const enemies = Object.fromEntries(targets.map(({ at }, n) => [`b${n + 1}`, figure(xy(at))]));
  const state = stateAt(
    { a1: figure(xy(viewer)), ...enemies },
    { walls: walls.map(xy), cover: cover.map(xy) },
  );
  expect(
    standing(state, "B").map((target) => sightingOf(state, standing(state, "A")[0]!, target).sight),
  ).toEqual(targets.map(({ label }) => label.toLowerCase()));
});
