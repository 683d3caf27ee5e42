import { between, distance, TOLERANCE, type Point } from "./point";
import { clip, isNear, lineThroughCircle } from "./segment";
import { boundsOf, flanksOf, isCircle, type Circle, type Shape } from "./shape";

/**
 * Every line from an eye to the near rim of a disc. A line is named by its slope against the axis.
 *
 * Whether a line meets a shape can change only at a corner, a tangent, or a crossing of the shape's
 * outline with the rim. So one line between each two such slopes speaks for all, and the answer is exact.
 */
export interface Fan {
  readonly eye: Point;
  readonly disc: Circle;
  readonly axis: Point;
  readonly length: number;
  /** The slope of a tangent. */
  readonly spread: number;
}

export function fanTo(eye: Point, disc: Circle): Fan {
  const length = distance(eye, disc.centre);
  const axis = { x: (disc.centre.x - eye.x) / length, y: (disc.centre.y - eye.y) / length };
  const spread = disc.radius / Math.sqrt(length * length - disc.radius * disc.radius);
  return { eye, disc, axis, length, spread };
}

export function rimAt({ eye, disc, axis, length }: Fan, slope: number): Point {
  const stretch = 1 + slope * slope;
  const slack = disc.radius * disc.radius * stretch - length * length * slope * slope;
  const along = (length - Math.sqrt(Math.max(0, slack))) / stretch;
  return { x: eye.x + along * (axis.x - slope * axis.y), y: eye.y + along * (axis.y + slope * axis.x) };
}

/** The middle line, and one near each tangent, settle most questions before all are sampled. */
const LIKELY = [0, 0.97, -0.97];

/** Whether any line passes through the shape. Grazing it doesn't count. */
export function anyLineThrough(fan: Fan, shape: Shape, bounds?: Circle): boolean {
  if (!mayMeet(fan, shape, bounds)) return false;
  const passes = (rim: Point): boolean => clip(shape, fan.eye, rim, -TOLERANCE) !== null;
  return (
    LIKELY.some((share) => passes(rimAt(fan, share * fan.spread))) || sampleLines(fan, [shape]).some(passes)
  );
}

/** Whether the shapes between them cut every line. A gap of no width lets nothing through. */
export function everyLineCut(fan: Fan, shapes: readonly Shape[]): boolean {
  const isCut = (rim: Point): boolean => shapes.some((shape) => clip(shape, fan.eye, rim, TOLERANCE));
  return (
    shapes.length > 0 &&
    LIKELY.every((share) => isCut(rimAt(fan, share * fan.spread))) &&
    sampleLines(fan, shapes).every(isCut)
  );
}

/** Enough that rounding and the tolerance can't matter. */
const CLEAR = 0.001;

/** A cheap test of a disc at this point, which is never wrong when it says no. */
export function mayMeetDisc({ eye, axis, length, spread }: Fan, { x, y }: Point, radius: number): boolean {
  const along = (x - eye.x) * axis.x + (y - eye.y) * axis.y;
  const across = (y - eye.y) * axis.x - (x - eye.x) * axis.y;
  const reach = radius + CLEAR;
  return !(along < -reach || along > length + reach || Math.abs(across) > reach + (along + reach) * spread);
}

/** The same for any shape. */
export function mayMeet(fan: Fan, shape: Shape, bounds: Circle = boundsOf(shape)): boolean {
  if (!mayMeetDisc(fan, bounds.centre, bounds.radius)) return false;
  if (!isNear(bounds, fan.eye, fan.disc.centre, fan.disc.radius + TOLERANCE)) return false;
  return isCircle(shape) || !isBeside(fan, shape.corners);
}

/** Whether the points all lie outside one of the two tangents. */
function isBeside({ eye, axis, spread }: Fan, points: readonly Point[]): boolean {
  let [left, right] = [true, true];
  for (const { x, y } of points) {
    const width = ((x - eye.x) * axis.x + (y - eye.y) * axis.y) * spread + CLEAR * (1 + spread);
    const across = (y - eye.y) * axis.x - (x - eye.x) * axis.y;
    left &&= across > width;
    right &&= -across > width;
  }
  return left || right;
}

function sampleLines(fan: Fan, shapes: readonly Shape[]): Point[] {
  const slopes = [fan.spread];
  for (const shape of shapes) {
    for (const point of turningPoints(fan, shape)) {
      const dx = point.x - fan.eye.x;
      const dy = point.y - fan.eye.y;
      const along = dx * fan.axis.x + dy * fan.axis.y;
      const across = dy * fan.axis.x - dx * fan.axis.y;
      if (Math.abs(across) < along * fan.spread) slopes.push(across / along);
    }
  }
  let previous = -fan.spread;
  return slopes
    .sort((one, other) => one - other)
    .map((slope) => {
      const rim = rimAt(fan, (previous + slope) / 2);
      previous = slope;
      return rim;
    });
}

function turningPoints({ eye, disc }: Fan, shape: Shape): Point[] {
  if (isCircle(shape)) return [...tangentPoints(eye, shape), ...crossings(shape, disc)];
  const points = [...shape.corners];
  for (const { from, to } of flanksOf(shape)) {
    for (const share of lineThroughCircle(from, to, disc.centre, disc.radius) ?? []) {
      if (share > 0 && share < 1) points.push(between(from, to, share));
    }
  }
  return points;
}

function tangentPoints(eye: Point, circle: Circle): Point[] {
  const away = distance(eye, circle.centre);
  if (away > circle.radius + TOLERANCE) return chord(circle, eye, (circle.radius * circle.radius) / away);
  // From the outline itself the tangents have no length, so any point along each stands in for them.
  const dx = eye.x - circle.centre.x;
  const dy = eye.y - circle.centre.y;
  return [1, -1].map((side) => ({ x: eye.x - dy * side, y: eye.y + dx * side }));
}

function crossings(circle: Circle, other: Circle): Point[] {
  const apart = distance(circle.centre, other.centre);
  if (apart === 0) return [];
  const offset = (apart * apart + circle.radius * circle.radius - other.radius * other.radius) / (2 * apart);
  return chord(circle, other.centre, offset);
}

/** The ends of the chord that lies `offset` from the centre, square to the direction of `facing`. */
function chord({ centre, radius }: Circle, facing: Point, offset: number): Point[] {
  if (Math.abs(offset) > radius) return [];
  const away = distance(centre, facing);
  const x = (facing.x - centre.x) / away;
  const y = (facing.y - centre.y) / away;
  const half = Math.sqrt(radius * radius - offset * offset);
  return [half, -half].map((side) => ({
    x: centre.x + x * offset - y * side,
    y: centre.y + y * offset + x * side,
  }));
}
