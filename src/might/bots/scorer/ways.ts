import { clamp, distance, towards, type Point } from "../../../base/geometry/point";
import type { Circle } from "../../../base/geometry/shape";
import type { Turn } from "../../rules/activation";
import { BOARD_SIZE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { barriersTo, blocks, inchesFor, planMove, type Move } from "../../rules/movement";
import { routerFor, type Router } from "../../rules/route";
import type { State } from "../../rules/state";

/** A move to the goal, or as far towards it as so many inches allow. */
type Way = (goal: Point, inches?: number) => Move | null;

const BERTH = 0.05;
const MAX_BENDS = 2;

/**
 * The router's best way costs a hundred times a straight one, and a bot weighs dozens of goals an activation.
 * So it first tries stepping round whatever is in the way, and asks the router only if it is `thorough`.
 */
export function waysFor(state: State, turn: Turn, thorough: boolean): Way {
  const { at } = turn.fighter;
  const radius = radiusOf(turn.fighter);
  const most = inchesFor(state, turn);
  const barriers = barriersTo(state, turn.fighter).filter(
    ({ bounds }) => distance(at, bounds.centre) < most + radius + bounds.radius + BERTH,
  );
  let router: Router | undefined;

  const onBoard = ({ x, y }: Point): Point => ({
    x: clamp(x, radius, BOARD_SIZE - radius),
    y: clamp(y, radius, BOARD_SIZE - radius),
  });

  function inTheWay(from: Point, to: Point): Circle | undefined {
    let first: Circle | undefined;
    for (const barrier of barriers) {
      if (!blocks(barrier, from, to, radius)) continue;
      if (!first || distance(from, barrier.bounds.centre) < distance(from, first.centre))
        first = barrier.bounds;
    }
    return first;
  }

  function legsFrom(from: Point, goal: Point, inches: number, bends: number): Point[] | null {
    const end = distance(from, goal) > inches ? towards(from, goal, inches) : goal;
    const obstacle = inTheWay(from, end);
    if (!obstacle) return [end];
    if (bends === 0) return null;
    const { centre, radius: size } = obstacle;
    const away = distance(from, centre);
    const wide = size + radius + BERTH;
    // Abreast of the obstacle, and far enough out that the leg to there passes clear of it.
    const out = (wide * away) / Math.sqrt(Math.max(away * away - wide * wide, (away * away) / 4));
    const [dx, dy] = [((centre.y - from.y) * out) / away, ((from.x - centre.x) * out) / away];
    const sides = [1, -1].map((sign) => onBoard({ x: centre.x + sign * dx, y: centre.y + sign * dy }));
    for (const side of sides.sort((one, other) => distance(one, goal) - distance(other, goal))) {
      const length = distance(from, side);
      const bend = length > inches ? towards(from, side, inches) : side;
      if (inTheWay(from, bend)) continue;
      const rest = length >= inches ? [] : legsFrom(bend, goal, inches - length, bends - 1);
      if (rest) return [bend, ...rest];
    }
    return null;
  }

  /** Rough ground makes a path dearer than its length, so it is cut back until it can be paid for. */
  function affordable(goal: Point, inches: number): Move | null {
    for (let length = inches, tries = 0; tries < 3 && length > BERTH; tries++) {
      const legs = legsFrom(at, goal, length, MAX_BENDS);
      // The legs are already known to be clear.
      const plan = legs && planMove(state, turn, legs, []);
      if (!plan) return null;
      if (plan.ok && plan.value.inches <= inches + 1e-9) return plan.value;
      const cost = plan.ok ? plan.value.inches : plan.refusal.code === "too-far" ? plan.refusal.inches : null;
      if (cost === null) return null;
      const walked = legs.reduce((sum, leg, index) => sum + distance(legs[index - 1] ?? at, leg), 0);
      length = walked - (cost - inches) / (tries === 0 ? 2 : 1) - 1e-6;
    }
    return null;
  }

  return (wanted, inches = most) => {
    const goal = onBoard(wanted);
    const move = affordable(goal, Math.min(inches, most));
    if (move || !thorough || inches < most) return move;
    router ??= routerFor(state, turn);
    return router.to(goal)?.move ?? null;
  };
}
