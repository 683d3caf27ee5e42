import type { Random } from "../../base/core/dice";
import { between, distance, nearestOnSegment, type Point } from "../../base/geometry/point";
import {
  beyond,
  boundsOf,
  flanksOf,
  isCircle,
  signedDistance,
  type Flank,
  type Polygon,
  type Shape,
} from "../../base/geometry/shape";
import { polar, shifted, TURN } from "../pen";

// Where things go on a piece of scenery, whatever its shape and angle.

/** A circle becomes a polygon with flanks of about `step`. */
export function polygonOf(shape: Shape, step: number): Polygon {
  if (!isCircle(shape)) return shape;
  const length = Math.max(10, Math.round((TURN * shape.radius) / step));
  return {
    corners: Array.from({ length }, (_, n) => polar(shape.centre, (n * TURN) / length, shape.radius)),
  };
}

/** Points round the outline about `step` apart, with every corner among them. */
export function rimOf(shape: Shape, step: number): readonly Point[] {
  return flanksOf(polygonOf(shape, step)).flatMap(({ from, to }) => {
    const length = Math.max(1, Math.round(distance(from, to) / step));
    return Array.from({ length }, (_, n) => between(from, to, n / length));
  });
}

/** The least box that lies along a shape's longest flank. */
interface Grain {
  readonly centre: Point;
  readonly angle: number;
  readonly length: number;
  readonly width: number;
}

export function grainOf(shape: Shape): Grain {
  if (isCircle(shape))
    return { centre: shape.centre, angle: 0, length: 2 * shape.radius, width: 2 * shape.radius };
  const longest = flanksOf(shape).reduce((a, b) => (distance(b.from, b.to) > distance(a.from, a.to) ? b : a));
  const { from, to, normal } = longest;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const along = shape.corners.map(
    ({ x, y }) => (x - from.x) * Math.cos(angle) + (y - from.y) * Math.sin(angle),
  );
  const [first, last] = [Math.min(...along), Math.max(...along)];
  const width = Math.max(...shape.corners.map((corner) => -beyond(longest, corner)));
  const centre = shifted(
    polar(from, angle, (first + last) / 2),
    (-normal.x * width) / 2,
    (-normal.y * width) / 2,
  );
  return { centre, angle, length: last - first, width };
}

/** How far the shape's middle is from its outline. */
export function depthOf(shape: Shape): number {
  return -signedDistance(shape, boundsOf(shape).centre);
}

/** Moves each point some share of the way to the shape's spine, so that long shapes keep their length. */
export function drawnIn(shape: Shape, points: readonly Point[], share: () => number): readonly Point[] {
  const { angle, length, width } = grainOf(shape);
  const { centre } = boundsOf(shape);
  const half = Math.max(0, length - width) * 0.42;
  const [head, tail] = [polar(centre, angle, half), polar(centre, angle, -half)];
  return points.map((point) => between(point, nearestOnSegment(point, head, tail), share()));
}

const MAX_TRIES = 4000;

/** Points at least `gap` apart and `margin` inside the shape. */
export function scatter(shape: Shape, gap: number, margin: number, random: Random): readonly Point[] {
  const { centre, angle, length, width } = grainOf(shape);
  const points: Point[] = [];
  const tries = Math.min(MAX_TRIES, 12 + (length * width * 9) / (gap * gap));
  for (let n = 0; n < tries; n++) {
    const point = polar(
      polar(centre, angle, (random() - 0.5) * length),
      angle + TURN / 4,
      (random() - 0.5) * width,
    );
    if (signedDistance(shape, point) <= -margin && points.every((other) => distance(point, other) >= gap))
      points.push(point);
  }
  return points;
}

/** The slope of a hipped roof that rises from a flank: all that is nearer to it than to any other. */
export function slopeFrom(polygon: Polygon, flank: Flank): readonly Point[] {
  return flanksOf(polygon).reduce(
    (face, other) => cut(face, (point) => beyond(flank, point) - beyond(other, point)),
    polygon.corners,
  );
}

/** The part of a convex outline where a linear measure is not negative. */
function cut(corners: readonly Point[], measure: (point: Point) => number): readonly Point[] {
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [here, there] = [measure(from), measure(to)];
    const kept = here >= 0 ? [from] : [];
    return here >= 0 === there >= 0 ? kept : [...kept, between(from, to, here / (here - there))];
  });
}
