import {
  between,
  distance,
  distanceToSegment,
  nearestOnSegment,
  TOLERANCE,
  towards,
  type Point,
} from "../point";
import { lineThroughCircle } from "../segment";
import { boxHolds, boxPolygon, flanksOf, isCircle, type Circle, type Flank, type Shape } from "../shape";
import { innerBox, isFree, type Patch, type Space } from "./space";

type Stretch = Pick<Flank, "from" | "to">;

/** The circles and straight stretches on which the centre lies when the disc touches something. */
export interface Outline {
  readonly circles: readonly Circle[];
  readonly flanks: readonly Stretch[];
}

export function grown(shape: Shape, margin: number): Outline {
  if (isCircle(shape))
    return { circles: [{ centre: shape.centre, radius: shape.radius + margin }], flanks: [] };
  return {
    circles: shape.corners.map((centre) => ({ centre, radius: margin })),
    flanks: flanksOf(shape).map(({ from, to, normal }) => ({
      from: stepped(from, normal, margin),
      to: stepped(to, normal, margin),
    })),
  };
}

export function stepped(from: Point, direction: Point, length: number): Point {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

export function borderOf(space: Space): Outline {
  return { circles: [], flanks: flanksOf(boxPolygon(innerBox(space))) };
}

/** The nearest point on each of the outline's parts. */
export function feetOn({ circles, flanks }: Outline, point: Point): Point[] {
  return [
    ...circles.map((circle) => footOn(circle, point)),
    ...flanks.map(({ from, to }) => nearestOnSegment(point, from, to)),
  ];
}

export function footOn({ centre, radius }: Circle, point: Point): Point {
  return distance(centre, point) === 0
    ? { x: centre.x + radius, y: centre.y }
    : towards(centre, point, radius);
}

export function crossingsOf(one: Outline, other: Outline): Point[] {
  const points: Point[] = [];
  for (const circle of one.circles) {
    for (const second of other.circles) crossCircles(circle, second, points);
    for (const flank of other.flanks) crossCircle(flank, circle, points);
  }
  for (const flank of one.flanks) {
    for (const circle of other.circles) crossCircle(flank, circle, points);
    for (const second of other.flanks) crossFlanks(flank, second, points);
  }
  return points;
}

function crossCircles(one: Circle, other: Circle, points: Point[]): void {
  const apart = distance(one.centre, other.centre);
  if (apart > one.radius + other.radius || apart <= Math.abs(one.radius - other.radius)) return;
  const offset = (apart * apart + one.radius * one.radius - other.radius * other.radius) / (2 * apart);
  const half = Math.sqrt(Math.max(0, one.radius * one.radius - offset * offset));
  const middle = towards(one.centre, other.centre, offset);
  const across = { x: (one.centre.y - other.centre.y) / apart, y: (other.centre.x - one.centre.x) / apart };
  points.push(stepped(middle, across, half), stepped(middle, across, -half));
}

function crossCircle({ from, to }: Stretch, { centre, radius }: Circle, points: Point[]): void {
  for (const share of lineThroughCircle(from, to, centre, radius) ?? []) {
    if (share >= 0 && share <= 1) points.push(between(from, to, share));
  }
}

function crossFlanks(one: Stretch, other: Stretch, points: Point[]): void {
  const { from, to } = other;
  const side = ({ x, y }: Point): number => (x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x);
  const start = side(one.from);
  const end = side(one.to);
  if (start * end > 0 || start === end) return;
  const point = between(one.from, one.to, start / (start - end));
  if (distanceToSegment(point, from, to) <= TOLERANCE) points.push(point);
}

/** The free points where a circle runs into a wall or the border. */
export function stopsOn(space: Space, circle: Circle): Point[] {
  const round = grown(circle, 0);
  const near = space.walls.filter((wall) => distance(wall, circle.centre) <= wall.reach + circle.radius);
  return [borderOf(space), ...near.map(({ shape }) => grown(shape, space.radius))]
    .flatMap((outline) => crossingsOf(round, outline))
    .filter((point) => isFree(space, point));
}

export interface Wall {
  readonly patch: Patch;
  readonly outline: Outline;
  /** The free points where its outline meets another or the border. */
  readonly nooks: Point[];
}

export function wallsOf(space: Space): Wall[] {
  const border = borderOf(space);
  const walls: Wall[] = [];
  const nooksOf = (one: Outline, other: Outline): Point[] =>
    crossingsOf(one, other).filter((point) => isFree(space, point));
  for (const patch of space.walls) {
    const outline = grown(patch.shape, space.radius);
    const nooks = boxHolds(space.box, patch, patch.reach + space.radius) ? [] : nooksOf(outline, border);
    for (const other of walls) {
      if (distance(patch, other.patch) > patch.reach + other.patch.reach) continue;
      const shared = nooksOf(outline, other.outline);
      nooks.push(...shared);
      other.nooks.push(...shared);
    }
    walls.push({ patch, outline, nooks });
  }
  return walls;
}
