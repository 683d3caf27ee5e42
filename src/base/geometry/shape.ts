import { must } from "../core/result";
import { distance, distanceToSegment, TOLERANCE, type Point } from "./point";

export interface Circle {
  readonly centre: Point;
  readonly radius: number;
}

/** Convex, with its corners in order either way round. */
export interface Polygon {
  readonly corners: readonly Point[];
}

export type Shape = Circle | Polygon;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One side of a polygon, with its outward unit normal. */
export interface Flank {
  readonly from: Point;
  readonly to: Point;
  readonly normal: Point;
}

export function isCircle(shape: Shape): shape is Circle {
  return "radius" in shape;
}

export function boxPolygon({ left, top, right, bottom }: Box): Polygon {
  return {
    corners: [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ],
  };
}

export function boxHolds(box: Box, { x, y }: Point, radius: number): boolean {
  const margin = radius - TOLERANCE;
  return (
    x >= box.left + margin && x <= box.right - margin && y >= box.top + margin && y <= box.bottom - margin
  );
}

interface Measured {
  readonly flanks: readonly Flank[];
  readonly bounds: Circle;
}

// Polygons never change, and sight and routes ask about the same few again and again.
const measured = new WeakMap<Polygon, Measured>();

function measure(polygon: Polygon): Measured {
  const known = measured.get(polygon);
  if (known) return known;
  const { corners } = polygon;
  const centre = {
    x: corners.reduce((sum, corner) => sum + corner.x, 0) / corners.length,
    y: corners.reduce((sum, corner) => sum + corner.y, 0) / corners.length,
  };
  const flanks = corners.flatMap((from, index) => {
    const to = must(corners[(index + 1) % corners.length], "corner");
    const length = distance(from, to);
    if (length === 0) return [];
    const x = (to.y - from.y) / length;
    const y = (from.x - to.x) / length;
    const outward = x * (from.x - centre.x) + y * (from.y - centre.y) >= 0;
    return [{ from, to, normal: outward ? { x, y } : { x: -x, y: -y } }];
  });
  const radius = Math.max(...corners.map((corner) => distance(centre, corner)));
  const fresh = { flanks, bounds: { centre, radius } };
  measured.set(polygon, fresh);
  return fresh;
}

export function flanksOf(polygon: Polygon): readonly Flank[] {
  return measure(polygon).flanks;
}

/** A circle that holds the whole shape. */
export function boundsOf(shape: Shape): Circle {
  return isCircle(shape) ? shape : measure(shape).bounds;
}

/** How far the point lies outside the flank's line; negative on the inner side. */
export function beyond({ from, normal }: Flank, point: Point): number {
  return normal.x * (point.x - from.x) + normal.y * (point.y - from.y);
}

/** The distance to the shape's outline; negative inside it. */
export function signedDistance(shape: Shape, point: Point): number {
  if (isCircle(shape)) return distance(shape.centre, point) - shape.radius;
  let deepest = -Infinity;
  let nearest = Infinity;
  for (const flank of flanksOf(shape)) {
    const outside = beyond(flank, point);
    deepest = Math.max(deepest, outside);
    if (outside > 0) nearest = Math.min(nearest, distanceToSegment(point, flank.from, flank.to));
  }
  return deepest > 0 ? nearest : deepest;
}

/** Touching is not overlapping. */
export function overlaps(shape: Shape, centre: Point, radius: number): boolean {
  const bounds = boundsOf(shape);
  if (distance(bounds.centre, centre) > bounds.radius + radius) return false;
  return signedDistance(shape, centre) < radius - TOLERANCE;
}

const AROUND: readonly Point[] = [-0.001, 0, 0.001].flatMap((x, _, steps) => steps.map((y) => ({ x, y })));

/** Whether the point lies where outlines meet, with the shapes on every side of it. */
export function inSeam(shapes: readonly Shape[], point: Point): boolean {
  const touching = shapes.filter((shape) => signedDistance(shape, point) <= TOLERANCE);
  return (
    touching.length > 1 &&
    AROUND.every(({ x, y }) =>
      touching.some((shape) => signedDistance(shape, { x: point.x + x, y: point.y + y }) <= TOLERANCE),
    )
  );
}

/** Whether the shape has an inside and, if a polygon, is convex. */
export function isSound(shape: Shape): boolean {
  if (isCircle(shape))
    return Number.isFinite(shape.centre.x + shape.centre.y + shape.radius) && shape.radius > 0;
  const flanks = flanksOf(shape);
  return (
    flanks.length >= 3 &&
    signedDistance(shape, boundsOf(shape).centre) < -TOLERANCE &&
    flanks.every((flank) => shape.corners.every((corner) => beyond(flank, corner) <= TOLERANCE))
  );
}
