import { TOLERANCE, type Point } from "../../base/geometry/point";
import { contoursOf } from "../../base/geometry/route/contours";
import { fieldFrom } from "../../base/geometry/route/field";
import { actionsLeft, type Turn } from "./activation";
import { inchesFor } from "./movement";
import { spaceFor } from "./route";
import type { State } from "./state";

interface Band {
  /** Further actions; 0 for the inches already paid for (M18). */
  readonly actions: number;
  /** Closed, and filled even-odd. Each band takes in the ones before it. */
  readonly outlines: Point[][];
}

/** Where the centre of the fighter's base can get for each further number of actions, fewest first. */
export function bandsOf(state: State, turn: Turn): Band[] {
  const furthest = inchesFor(state, turn);
  if (furthest <= TOLERANCE) return [];
  const field = fieldFrom(spaceFor(state, turn.fighter), turn.fighter.at, furthest);
  const bands: Band[] = [];
  for (let actions = 0; actions <= actionsLeft(turn.activation); actions++) {
    const inches = inchesFor(state, turn, actions);
    if (inches > TOLERANCE) bands.push({ actions, outlines: contoursOf(field, inches) });
  }
  return bands;
}

/** Where the centre of the fighter's base can get for so many inches, whatever actions it has. */
export function bandWithin(state: State, { fighter }: Turn, inches: number): Point[][] {
  return inches > 0 ? contoursOf(fieldFrom(spaceFor(state, fighter), fighter.at, inches), inches) : [];
}
