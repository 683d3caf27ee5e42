import { clamp, distance, type Point } from "../../base/geometry/point";
import { boundsOf, flanksOf, isCircle, isSound, signedDistance, type Shape } from "../../base/geometry/shape";
import { onFootprint, unit, type Footprint } from "../content/battlefield-pieces";
import { BOARD_SIZE } from "../rules/board";

// The ways to change one piece's shape. Each keeps it sound, and within reach on the board.

export const THINNEST = 0.3;

/** How far along and across the footprint the point lies from its centre. */
export function offsetIn({ centre, along }: Pick<Footprint, "centre" | "along">, point: Point): Point {
  const [x, y] = [point.x - centre.x, point.y - centre.y];
  return { x: x * along.x + y * along.y, y: y * along.x - x * along.y };
}

/** A polygon's length runs with its first flank, so its handles keep their places however it is stretched. */
export function footprintOf(shape: Shape): Footprint {
  const east = { x: 1, y: 0 };
  if (isCircle(shape))
    return { centre: shape.centre, along: east, length: 2 * shape.radius, width: 2 * shape.radius };
  const [first] = flanksOf(shape);
  if (!first) return { centre: shape.corners[0] ?? east, along: east, length: 0, width: 0 };
  const along = unit({ x: first.to.x - first.from.x, y: first.to.y - first.from.y });
  const offsets = shape.corners.map((corner) => offsetIn({ centre: first.from, along }, corner));
  const [xs, ys] = [offsets.map(({ x }) => x), offsets.map(({ y }) => y)];
  const [back, left] = [Math.min(...xs), Math.min(...ys)];
  const box = { centre: first.from, along, length: Math.max(...xs) - back, width: Math.max(...ys) - left };
  return { ...box, centre: onFootprint(box, back + box.length / 2, left + box.width / 2) };
}

function refitted(shape: Shape, change: Partial<Footprint>): Shape {
  if (!isSound(shape)) return shape;
  const from = footprintOf(shape);
  const to = { ...from, ...change };
  if (isCircle(shape)) return { centre: to.centre, radius: to.length / 2 };
  const corners = shape.corners
    .map((corner) => offsetIn(from, corner))
    .map(({ x, y }) => onFootprint(to, (x * to.length) / from.length, (y * to.width) / from.width));
  return { corners };
}

function ontoBoard({ x, y }: Point): Point {
  return { x: clamp(x, 0, BOARD_SIZE), y: clamp(y, 0, BOARD_SIZE) };
}

export function moved(shape: Shape, by: Point): Shape {
  const { x, y } = footprintOf(shape).centre;
  return refitted(shape, { centre: ontoBoard({ x: x + by.x, y: y + by.y }) });
}

/** Clockwise from east, in degrees. */
export function bearingOf({ x, y }: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function turnedTo(shape: Shape, degrees: number): Shape {
  const angle = (degrees * Math.PI) / 180;
  return refitted(shape, { along: { x: Math.cos(angle), y: Math.sin(angle) } });
}

export function turnedBy(shape: Shape, degrees: number): Shape {
  return turnedTo(shape, bearingOf(footprintOf(shape).along) + degrees);
}

export type Dimension = "length" | "width";

export function resized(shape: Shape, dimension: Dimension, inches: number): Shape {
  return refitted(shape, { [isCircle(shape) ? "length" : dimension]: clamp(inches, THINNEST, BOARD_SIZE) });
}

export function scaled(shape: Shape, factor: number): Shape {
  const { length, width } = footprintOf(shape);
  const allowed = clamp(factor, THINNEST / Math.min(length, width), BOARD_SIZE / Math.max(length, width));
  return refitted(shape, { length: length * allowed, width: width * allowed });
}

/** Null when that would dent the polygon (M7), squash it flat or merge two corners. */
export function withCornerAt(shape: Shape, index: number, point: Point): Shape | null {
  if (isCircle(shape)) return null;
  const at = ontoBoard(point);
  if (shape.corners.some((corner, n) => n !== index && distance(corner, at) < THINNEST / 2)) return null;
  const next = { corners: shape.corners.map((corner, n) => (n === index ? at : corner)) };
  return isSound(next) && signedDistance(next, boundsOf(next).centre) < -THINNEST / 4 ? next : null;
}
