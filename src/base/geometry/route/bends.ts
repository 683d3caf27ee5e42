import { must } from "../../core/result";
import {
  between,
  distance,
  distanceToSegment,
  nearestOnSegment,
  TOLERANCE,
  towards,
  type Point,
} from "../point";
import { flanksOf, isCircle, type Polygon, type Shape } from "../shape";
import { crossingsOf, grown, stepped, type Outline, type Wall } from "./outline";
import { isFree, type Space } from "./space";

/** A point at which a cheapest way may turn, between its neighbours on a ring round a shape. */
export interface Bend {
  readonly at: Point;
  readonly before: Point;
  readonly after: Point;
  /** On the rim of slow ground, where a way may turn in any direction; otherwise beside a wall. */
  readonly rim: boolean;
}

/** Further than any ring stands off from its wall. */
const NARROW = 0.1;
/** The edge of slow ground is itself slow, so its rim stands just outside. */
const SKIRT = 0.001;
const RIM_STEP = 0.5;
/** A cheapest way leaves the rim at 30° to its normal; this is the tangent of that. */
export const SLANT = 1 / Math.sqrt(3);

function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function halved(directions: readonly Point[]): Point[] {
  return directions.flatMap((one, index) => {
    const next = must(directions[(index + 1) % directions.length], "direction");
    return [one, direction({ x: -one.x, y: -one.y }, next)];
  });
}

const AXES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** Sixteen sides are 1.3% longer than the circle inside them. */
const COARSE = halved(halved(AXES));
const FINE = halved(COARSE);
const WIDE_CIRCLE = 1.6;

/** Grows with the angle, without trigonometry. */
function bearing({ x, y }: Point): number {
  const share = x / (Math.abs(x) + Math.abs(y));
  return y >= 0 ? 1 - share : 3 + share;
}

/** The corners of the polygon round an outline whose sides touch it, one facing each way given. */
function ringRound({ circles }: Outline, facings: readonly Point[]): Point[] {
  const first = must(circles[0], "circle");
  const regular = first.radius > WIDE_CIRCLE ? FINE : COARSE;
  const normals = [...regular, ...facings].sort((one, other) => bearing(one) - bearing(other));
  const ring: Point[] = [];
  let last = must(normals.at(-1), "normal");
  for (const normal of normals) {
    const sum = { x: last.x + normal.x, y: last.y + normal.y };
    let { centre } = first;
    for (const circle of circles) {
      if ((circle.centre.x - centre.x) * sum.x + (circle.centre.y - centre.y) * sum.y > 0)
        centre = circle.centre;
    }
    if (distance(last, normal) > TOLERANCE)
      ring.push(stepped(centre, sum, first.radius / (1 + last.x * normal.x + last.y * normal.y)));
    last = normal;
  }
  return ring;
}

/**
 * A side that faces each near neighbour keeps the ring out of a narrow gap, however narrow. Sides
 * that face the spots given leave none of them shut inside it.
 */
function facingsOf(space: Space, { patch, outline }: Wall, spots: readonly Point[]): Point[] {
  const near = space.walls.filter(
    (other) => other !== patch && distance(other, patch) < other.reach + patch.reach + NARROW,
  );
  const facings = isCircle(patch.shape) ? [] : flanksOf(patch.shape).map(({ normal }) => normal);
  for (const { centre, radius } of outline.circles) {
    const face = (point: Point, margin: number): void => {
      const gap = distance(centre, point) - radius - margin;
      if (gap > -2 * TOLERANCE && gap < NARROW) facings.push(direction(centre, point));
    };
    for (const point of spots) face(point, 0);
    for (const { shape } of near) {
      if (isCircle(shape)) face(shape.centre, shape.radius + space.radius);
      else for (const { from, to } of flanksOf(shape)) face(nearestOnSegment(centre, from, to), space.radius);
    }
  }
  return facings;
}

function bendsOn(ring: readonly Point[], rim: boolean): Bend[] {
  return ring.map((at, index) => ({
    at,
    before: must(ring.at(index - 1), "corner"),
    after: must(ring[(index + 1) % ring.length], "corner"),
    rim,
  }));
}

/** The polygon's corners once each flank has moved out to skirt it, in the same turning order as a ring. */
function mitred(polygon: Polygon): Point[] {
  const flanks = flanksOf(polygon).toSorted((one, other) => bearing(one.normal) - bearing(other.normal));
  return flanks.map(({ from, to, normal }, index) => {
    const last = must(flanks.at(index - 1), "flank").normal;
    const first = normal.x * (to.y - from.y) > normal.y * (to.x - from.x) ? from : to;
    const sum = { x: last.x + normal.x, y: last.y + normal.y };
    return stepped(first, sum, SKIRT / (1 + last.x * normal.x + last.y * normal.y));
  });
}

const rims = new WeakMap<Shape, readonly Bend[]>();

function rimOf(shape: Shape): readonly Bend[] {
  const known = rims.get(shape);
  if (known) return known;
  const corners = isCircle(shape) ? ringRound(grown(shape, SKIRT), []) : mitred(shape);
  const points = bendsOn(corners, true).flatMap(({ at, after }) => {
    const steps = Math.max(1, Math.round(distance(at, after) / RIM_STEP));
    return Array.from({ length: steps }, (_, step) => between(at, after, step / steps));
  });
  const rim = bendsOn(points, true);
  rims.set(shape, rim);
  return rim;
}

/** The best points at which to reach a stretch of rim from a start that is close to it. */
function exitsFor(start: Point, { at, after }: Bend): Bend[] {
  const foot = nearestOnSegment(start, at, after);
  const depth = distance(start, foot);
  if (depth > RIM_STEP) return [];
  return [at, after]
    .filter((end) => distance(foot, end) > depth * SLANT + TOLERANCE)
    .map((end) => ({ at: towards(foot, end, depth * SLANT), before: at, after, rim: true }));
}

/** Where a rim runs into a wall, which is often the cheapest place to cross it. */
function junctionsOf(space: Space, { patch, outline }: Wall): Bend[] {
  return space.slow
    .filter((slow) => distance(slow, patch) < slow.reach + patch.reach + NARROW)
    .flatMap(({ shape }) => rimOf(shape))
    .filter(({ at, after }) => distanceToSegment(patch, at, after) < patch.reach)
    .flatMap(({ at: before, after }) =>
      crossingsOf({ circles: [], flanks: [{ from: before, to: after }] }, outline)
        .filter((at) => isFree(space, at))
        .map((at) => ({ at, before, after, rim: true })),
    );
}

export function bendsIn(space: Space, walls: readonly Wall[], start: Point): Bend[] {
  const rim = space.slow.flatMap(({ shape }) => rimOf(shape));
  const bends = [...rim, ...rim.flatMap((bend) => exitsFor(start, bend))];
  for (const wall of walls) {
    const junctions = junctionsOf(space, wall);
    const facings = facingsOf(space, wall, [start, ...wall.nooks, ...junctions.map(({ at }) => at)]);
    bends.push(...junctions, ...bendsOn(ringRound(wall.outline, facings), false));
  }
  return bends.filter(({ at }) => isFree(space, at));
}
