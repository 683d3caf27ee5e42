import { between, distance, TOLERANCE, type Point } from "../point";
import { spansInside } from "../segment";
import { boxHolds, type Circle } from "../shape";
import { borderOf, feetOn, footOn, stopsOn, wallsOf, type Wall } from "./outline";
import { cheapestWay, searchFrom, type Search, type Way } from "./search";
import { isClear, isFree, slowLength, slowShapes, type Space } from "./space";

/** Cheapest ways from one start. Nothing is built until a straight line fails. */
export interface Finder {
  /** Null when the goal is not free, or is cut off. */
  to(goal: Point): Way | null;
  /** The way to the reachable point nearest the goal, and whether a nearer free point is cut off. */
  near(goal: Point): { readonly way: Way; readonly cutOff: boolean };
  /** The cheapest way to any point of a circle that the start is outside. */
  onto(circle: Circle): Way | null;
}

export function finderFrom(space: Space, start: Point): Finder {
  const root: Way = { at: start, cost: 0, from: null };
  let knownWalls: Wall[] | undefined;
  let knownSearch: Search | undefined;
  const walls = (): Wall[] => (knownWalls ??= wallsOf(space));
  const search = (): Search => (knownSearch ??= searchFrom(space, walls(), start));

  function straightTo(goal: Point): Way | null {
    const plain = isClear(space, start, goal) && slowLength(space, start, goal) === 0;
    return plain ? { at: goal, cost: distance(start, goal), from: root } : null;
  }

  function to(goal: Point, limit = Infinity): Way | null {
    if (!isFree(space, goal)) return null;
    const way = straightTo(goal) ?? cheapestWay(search(), () => goal, limit);
    return way && way.cost < limit ? way : null;
  }

  function near(goal: Point): { way: Way; cutOff: boolean } {
    const exact = to(goal);
    if (exact) return { way: exact, cutOff: false };
    let nearestFree = isFree(space, goal) ? 0 : Infinity;
    let best = root;
    let bestGap = distance(start, goal);
    const spots = feetOn(borderOf(space), goal).map((at) => ({ at, gap: distance(at, goal) }));
    // Widening in steps spares the usual case, a small nudge, from looking at every wall.
    let searched = -Infinity;
    for (const range of [1, 3, Infinity]) {
      for (const { patch, outline, nooks } of walls()) {
        const least = distance(patch, goal) - patch.reach;
        if (least <= searched || least > range) continue;
        for (const at of [...feetOn(outline, goal), ...nooks]) spots.push({ at, gap: distance(at, goal) });
      }
      for (const { at, gap } of spots.sort((one, other) => one.gap - other.gap)) {
        if (gap > range || gap > bestGap + TOLERANCE) break;
        if (gap <= searched || !isFree(space, at)) continue;
        nearestFree = Math.min(nearestFree, gap);
        const way = to(at, gap > bestGap - TOLERANCE ? best.cost : Infinity);
        if (way) [best, bestGap] = [way, gap];
      }
      if (bestGap <= range) break;
      searched = range;
    }
    return { way: best, cutOff: bestGap > nearestFree + TOLERANCE };
  }

  function onto(circle: Circle): Way | null {
    const facing = footOn(circle, start);
    const straight = isFree(space, facing) && straightTo(facing);
    if (straight) return straight;
    let best: Way | null = cheapestWay(search(), ({ at }) => {
      const foot = footOn(circle, at);
      return boxHolds(space.box, foot, space.radius) ? foot : null;
    });
    for (const stop of stopsOn(space, circle)) best = to(stop, best?.cost) ?? best;
    return best;
  }

  return { to, near, onto };
}

/** The points of a way in order, leaving out its start. */
export function legsOf(way: Way): Point[] {
  const legs: Point[] = [];
  for (let step = way; step.from; step = step.from) {
    if (distance(step.at, step.from.at) > 0) legs.push(step.at);
  }
  return legs.reverse();
}

/** As much of the legs as the budget pays for. */
export function cutShort(space: Space, start: Point, legs: readonly Point[], budget: number): Point[] {
  const slow = slowShapes(space.slow);
  const kept: Point[] = [];
  let at = start;
  let left = budget;
  for (const next of legs) {
    const length = distance(at, next);
    let done = 0;
    const stretches = spansInside(slow, at, next).flatMap(([from, to]) => [
      { end: from, rate: length },
      { end: to, rate: 2 * length },
    ]);
    for (const { end, rate } of [...stretches, { end: 1, rate: length }]) {
      const cost = (end - done) * rate;
      if (cost > left) return [...kept, between(at, next, done + left / rate)];
      left -= cost;
      done = end;
    }
    kept.push(next);
    at = next;
  }
  return kept;
}
