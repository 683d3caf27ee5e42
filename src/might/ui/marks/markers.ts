import { perSide, SIDES, type PerSide } from "../../../base/core/side";
import { clamp, distance, type Point } from "../../../base/geometry/point";
import { count } from "../../../base/words/numbers";
import { sideName } from "../../../base/words/sides";
import type { LabelLine, Mark } from "../../../board/scene";
import { controllerOf, controlOf } from "../../missions/field";
import { BOARD_SIZE } from "../../rules/board";
import { gapTo, standing } from "../../rules/fighters";
import { fieldOf } from "../../rules/mission-field";
import type { Standing, State } from "../../rules/state";
import { shrinesNamed } from "../../words/names";

/** Each side's Sabotage counters on a marker. */
function countersOn({ missions }: State, marker: number): PerSide<number> {
  return perSide(
    (side) =>
      missions
        .flatMap(({ attacker, counters }) => (attacker === side ? counters : []))
        .filter((each) => each === marker).length,
  );
}

export function countersInWords(state: State, marker: number): string[] {
  const counters = countersOn(state, marker);
  return SIDES.filter((side) => counters[side] > 0).map(
    (side) => `${count(counters[side], "Sabotage counter")} of ${sideName(state, side)}`,
  );
}

/** What the board shows of the marker at this point, for those who can't see it. */
export function markerInWords(state: State, at: Point): string[] {
  if (state.options.missions === "none") return [];
  const field = fieldOf(state);
  const marker = field.markers.find((each) => distance(each.at, at) < 0.5);
  if (!marker) return [];
  if (marker.looted) return [`where ${shrinesNamed([marker.number])} was looted`];
  const controller = controllerOf(field, marker);
  return [
    `controlled by ${controller ? sideName(state, controller) : "nobody"}`,
    ...countersInWords(state, marker.number),
  ];
}

/** Inches south of its shrine at which a plaque may lie, best first. */
const PLAQUE_SPOTS = [-1.15, 1.7, -2.3, 2.4];
/** Half the width of the widest plaque, and half its height with some air. */
const PLAQUE = { x: 1.6, y: 0.5 };

/** Keeps the controller's ring clear of the dashed one that shows the reach for Fate. */
const RING_INSET = 0.14;

/** Fighters crowd round a shrine and stand on it, so its plaque goes where they leave most room. */
function plaqueSpot(state: State, shrine: Point): Point {
  const x = clamp(shrine.x, PLAQUE.x, BOARD_SIZE - PLAQUE.x);
  const room = ({ y }: Point): number =>
    Math.min(
      PLAQUE.y,
      ...standing(state).map((each) => gapTo(each, { x: clamp(each.at.x, x - PLAQUE.x, x + PLAQUE.x), y })),
    );
  return PLAQUE_SPOTS.map((south) => ({ x, y: shrine.y + south }))
    .filter(({ y }) => y > PLAQUE.y && y < BOARD_SIZE - PLAQUE.y)
    .reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

/** The shrines as objective markers (S6): who controls each, its counters, and the ruins of the looted. */
export function markerMarks(state: State): Mark[] {
  if (state.options.missions === "none") return [];
  const field = fieldOf(state);
  return field.markers.flatMap((marker): Mark[] => {
    const { number, at, looted } = marker;
    if (looted) return [{ kind: "ruin", at, number }];
    const controller = controllerOf(field, marker);
    const counters = countersOn(state, number);
    const covered = standing(state).some((fighter) => gapTo(fighter, at) < PLAQUE.y);
    if (!controller && !covered && counters.A + counters.B === 0) return [];
    const plaque: Mark = { kind: "plaque", at: plaqueSpot(state, at), number, controller, counters };
    return controller
      ? [{ kind: "ring", at, radius: Math.max(0, field.controlRange - RING_INSET), tone: controller }, plaque]
      : [plaque];
  });
}

/** How control would change if the fighter stood here. */
export function controlLines(state: State, ghost: Standing): LabelLine[] {
  if (state.options.missions === "none") return [];
  const fighters = state.fighters.map((each) => (each.id === ghost.id ? ghost : each));
  const before = controlOf(fieldOf(state));
  const after = controlOf(fieldOf({ ...state, fighters }));
  const only = (these: readonly number[], ...others: readonly number[]): number[] =>
    these.filter((marker) => !others.includes(marker));
  const { side } = ghost;
  const changes = [
    ["Takes control of", only(after[side], ...before[side]), "good"],
    [
      "Ends enemy control of",
      only([...before.A, ...before.B], ...before[side], ...after.A, ...after.B),
      "good",
    ],
    ["Gives up control of", only(before[side], ...after[side]), "warn"],
  ] as const;
  return changes.flatMap(([what, markers, tone]) =>
    markers.length > 0 ? [{ text: `${what} ${shrinesNamed(markers)}`, tone }] : [],
  );
}
