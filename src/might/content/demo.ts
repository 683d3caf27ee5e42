// The demo is the same game every time but for its dice, so that a demonstrator gets to know it.
import type { Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { PerSide } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { Command } from "../rules/command";
import { DEFAULT_OPTIONS } from "../rules/options";
import { undeployed } from "../rules/set-up";
import type { Setup, State } from "../rules/state";
import { quickCommand } from "./setup";
import { outline, round, slab, twofold } from "./terrain-shapes";

/** Each side has a Monster, a Special shooter, a plain shooter and a fighter that can only charge. */
export const DEMO_SETUP: Setup = {
  options: { ...DEFAULT_OPTIONS, points: 40, rounds: 3, startingFate: 4 },
  battlefield: {
    name: "Shrine Clearing",
    ground: "meadow",
    terrain: [
      ...twofold(round([3.6, 12.1], 1.9), "wood"),
      ...twofold(slab([7, 7.6], [9.4, 7.6], 0.5), "low-wall"),
      ...twofold(slab([19.4, 3.6], [22.2, 4.8], 2.2), "building"),
      ...twofold(outline([0.7, 1.9], [1.9, 0.7], [3.9, 0.8], [4.3, 2], [2.8, 3.3], [1.2, 3.2]), "marsh"),
    ],
  },
  players: { A: "", B: "" },
  warbands: {
    A: {
      name: "Dragon Temple",
      colour: "orange",
      fighters: [
        { name: "Dragon", class: "monster", might: 16, icon: "dragon" },
        { name: "Flamer", class: "gunslinger", might: 10, icon: "flame" },
        { name: "Tigerman", class: "warrior", might: 7, icon: "tiger" },
        { name: "Archer", class: "soldier", might: 7, icon: "archer" },
      ],
    },
    B: {
      name: "Invaders",
      colour: "blue",
      fighters: [
        { name: "Overlord", class: "monster", might: 16, icon: "overlord" },
        { name: "Sniper", class: "sniper", might: 6, icon: "ray-gun" },
        { name: "Demon Dog", class: "beast", might: 13, icon: "hound" },
        { name: "Soldier", class: "soldier", might: 5 },
      ],
    },
  },
};

/** After the first, which is at the centre. None pays until somebody advances. */
const SHRINES: readonly Point[] = [
  { x: 5.8, y: 8.9 },
  { x: 18.2, y: 15.1 },
  { x: 18.6, y: 8.7 },
  { x: 5.4, y: 15.3 },
];

/** In the order of the warbands. Every shooter starts with a target. */
const PLACES: PerSide<readonly Point[]> = {
  A: [
    { x: 13.2, y: 18.8 },
    { x: 8, y: 18.6 },
    { x: 10.6, y: 18.6 },
    { x: 16.2, y: 18.6 },
  ],
  B: [
    { x: 10.8, y: 5.2 },
    { x: 16, y: 5.4 },
    { x: 13.4, y: 5.4 },
    { x: 7.8, y: 5.4 },
  ],
};

/** The next step of the demo's set-up. */
export function demoCommand(state: State, random: Random): Command {
  const { step } = state;
  if (step.kind === "shrine")
    return { kind: "place-shrine", at: must(SHRINES[state.shrines.length - 1], "shrine") };
  if (step.kind !== "deploy" || undeployed(state, step.side).length === 0) return quickCommand(state, random);
  const places = undeployed(state, step.side).map(
    ({ id }, index) => [id, must(PLACES[step.side][index], "place")] as const,
  );
  return { kind: "deploy", places: Object.fromEntries(places) };
}
