import { must } from "../../../base/core/result";
import { press, type Lesson } from "../../../base/lessons/lesson";
import { figureOf, isStanding } from "../../rules/figures";
import type { Force } from "../../rules/force";
import type { Grid } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { squaresBetween, type Square } from "../../rules/square";
import { openingState } from "../../rules/start";
import { earnsPoint } from "../../rules/turns";
import type { Setup, State } from "../../rules/types";
import { COMPANY, LEGION } from "../forces";
import { activate, attack, moveUntil } from "./goals";

function only(force: Force, ...names: readonly string[]): Force {
  const called = (name: string): Force["figures"] =>
    force.figures.filter((figure) => figure.name === name).slice(0, 1);
  return { ...force, figures: names.flatMap(called) };
}

const SETUP: Setup = {
  options: DEFAULT_OPTIONS,
  players: { A: "", B: "" },
  forces: { A: only(LEGION, "Cyber Punk", "Dark Dwarf"), B: only(COMPANY, "Reptilian", "Treetash") },
  map: {
    name: "Training ground",
    ground: "ash",
    size: 10,
    walls: [
      { x: 4, y: 4 },
      { x: 4, y: 3 },
    ],
    cover: [
      { x: 1, y: 2 },
      { x: 9, y: 7 },
      { x: 4, y: 8 },
    ],
    objectives: [
      { x: 2, y: 5 },
      { x: 7, y: 4 },
    ],
  },
};

const PLACES: Readonly<Record<string, Square>> = {
  a1: { x: 6, y: 8 },
  a2: { x: 2, y: 8 },
  b1: { x: 6, y: 3 },
  b2: { x: 8, y: 0 },
};

function opening(): State {
  const bare = openingState(SETUP);
  return {
    ...bare,
    figures: bare.figures.map((figure) => ({ ...figure, at: must(PLACES[figure.id], "place") })),
    points: { A: 9, B: 9 },
    round: 6,
    step: { kind: "roll-off-due" },
  };
}

function isInRange(state: State, square: Square): boolean {
  const target = figureOf(state, "b1");
  return isStanding(target) && squaresBetween(square, target.at) <= figureOf(state, "a1").range;
}

export const GRID_LESSON: Lesson<Grid> = {
  id: "grid",
  title: "The grid game",
  blurb: "A second, smaller game on squares: a race to 10 points.",
  setup: SETUP,
  opening: opening(),
  slips: {
    move: { rule: "G5", text: "A figure moves only once in an activation, and this is not the moment." },
    attack: { rule: "G5", text: "A figure attacks only once in an activation, and this is not the moment." },
    end: { rule: "G5", text: "A figure activates once in a game turn, so ending now would waste it." },
    pass: { rule: "G4", text: "Stopping early gives up the activations that you rolled." },
  },
  tasks: [
    {
      text: "A different game, with no Might or Fate. Each figure beside an objective scores 1 point a turn, and the first to 10 wins. The score is 9–9.",
      rule: "G11",
      ...press("roll-off", "Press Roll off to begin the turn.", "Space"),
      dice: [2, 3],
    },
    {
      text: "Here the lower roll goes first, but you activate only as many figures as you rolled: two.",
      rule: "G4",
      ask: "Activate the Cyber Punk.",
      ...activate("a1"),
    },
    {
      text: "A figure may move once and attack once. The Reptilian is about to score, and your range is 3 squares.",
      rule: "G5",
      ask: "Move to within 3 squares of the Reptilian.",
      ...moveUntil("a1", isInRange),
      wrong: {
        rule: "G8",
        text: "From that square the Reptilian could not be shot, and a move can't be split.",
      },
    },
    {
      text: "You roll a die and add your Attack. It rolls and adds its Defence. If your total is higher, it loses the difference in life.",
      rule: "G10",
      ask: "Click the Reptilian, then roll the attack.",
      ...attack("b1", [5, 2]),
    },
    {
      text: "Slain, so it won't score. You have one activation left.",
      rule: "G10",
      ask: "Activate the Dark Dwarf.",
      ...activate("a2"),
    },
    {
      text: "Any of the eight squares around an objective scores when the turn ends.",
      rule: "G11",
      ask: "Move him next to the objective.",
      ...moveUntil("a2", earnsPoint),
      wrong: { rule: "G11", text: "That square is not next to an objective, so it would score nothing." },
    },
  ],
  ending: {
    text: "Treetash is too slow to reach an objective, so the turn's points are yours, and the game with them. You now know both games!",
    rule: "G11",
    enemy: [
      { command: { kind: "activate", figure: "b2" } },
      {
        command: {
          kind: "move",
          path: [
            { x: 8, y: 1 },
            { x: 8, y: 2 },
          ],
        },
      },
    ],
  },
};
