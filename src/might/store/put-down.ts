import { clamp, distance, towards, type Point } from "../../base/geometry/point";
import { boxHolds } from "../../base/geometry/shape";
import { BOARD, BOARD_SIZE, CENTRE } from "../rules/board";
import { radiusOf } from "../rules/classes";
import { CONTACT, gapBetween, standing } from "../rules/fighters";
import { SNAP } from "../rules/route";
import type { Fighter, Standing, State } from "../rules/state";

/** Where the sandbox puts a base that is dropped here: wholly on the board, and touching a base that it is nearly on. */
export function putDown(state: State, fighter: Fighter, goal: Point): Point {
  if (!boxHolds(BOARD, goal, 0)) return goal;
  const radius = radiusOf(fighter);
  const kept = (n: number): number => clamp(n, radius, BOARD_SIZE - radius);
  const dropped: Standing = { ...fighter, at: { x: kept(goal.x), y: kept(goal.y) } };
  const [near] = standing(state)
    .filter(({ id }) => id !== fighter.id)
    .filter((other) => gapBetween(dropped, other) < (other.side === fighter.side ? 0 : SNAP))
    .sort((one, other) => gapBetween(dropped, one) - gapBetween(dropped, other));
  if (!near) return dropped.at;
  // Dropped dead centre, it touches the side that it came from.
  const from = distance(near.at, dropped.at) > CONTACT ? dropped.at : (fighter.at ?? CENTRE);
  return towards(near.at, from, radiusOf(near) + radius + CONTACT / 2);
}
