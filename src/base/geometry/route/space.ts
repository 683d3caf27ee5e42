import { distance, TOLERANCE, type Point } from "../point";
import { clip, lengthInside, sweepOverlaps } from "../segment";
import { boundsOf, boxHolds, isCircle, overlaps, type Box, type Shape } from "../shape";

/** A shape, with a circle outside which it can't matter to the disc's centre. */
export interface Patch extends Point {
  readonly shape: Shape;
  readonly reach: number;
}

/** Where a disc slides: inside a box, round walls, and at twice the cost with its centre on slow ground. */
export interface Space {
  readonly box: Box;
  readonly radius: number;
  readonly walls: readonly Patch[];
  readonly slow: readonly Patch[];
}

export function spaceOf(box: Box, radius: number, walls: readonly Shape[], slow: readonly Shape[]): Space {
  return {
    box,
    radius,
    walls: walls.map((shape) => patchOf(shape, radius - TOLERANCE)),
    slow: slow.map((shape) => patchOf(shape, TOLERANCE)),
  };
}

function patchOf(shape: Shape, margin: number): Patch {
  const { centre, radius } = boundsOf(shape);
  return { x: centre.x, y: centre.y, reach: radius + margin, shape };
}

/** The box that holds the disc's centre. */
export function innerBox({ box, radius }: Space): Box {
  return {
    left: box.left + radius,
    top: box.top + radius,
    right: box.right - radius,
    bottom: box.bottom - radius,
  };
}

export function isFree({ box, radius, walls }: Space, point: Point): boolean {
  if (!boxHolds(box, point, radius)) return false;
  for (const wall of walls) {
    const dx = wall.x - point.x;
    const dy = wall.y - point.y;
    if (dx * dx + dy * dy < wall.reach * wall.reach && overlaps(wall.shape, point, radius)) return false;
  }
  return true;
}

/** Runs many thousands of times a search, so it neither divides nor takes a root. */
function passes(patch: Patch, x: number, y: number, dx: number, dy: number, margin = 0): boolean {
  const px = patch.x - x;
  const py = patch.y - y;
  const limit = (patch.reach + margin) * (patch.reach + margin);
  const squared = dx * dx + dy * dy;
  const across = px * dy - py * dx;
  if (across * across > limit * squared) return false;
  const along = px * dx + py * dy;
  if (along <= 0) return px * px + py * py < limit;
  return along < squared || (px - dx) * (px - dx) + (py - dy) * (py - dy) < limit;
}

/** The space with only those shapes that matter within a margin of the line between two points. */
export function spaceAlong({ box, radius, walls, slow }: Space, a: Point, b: Point, margin: number): Space {
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  const near = { box, radius, walls: [] as Patch[], slow: [] as Patch[] };
  for (const patch of walls) if (passes(patch, x, y, dx, dy, margin)) near.walls.push(patch);
  for (const patch of slow) if (passes(patch, x, y, dx, dy, margin)) near.slow.push(patch);
  return near;
}

/** Whether the disc can slide straight between two points of the box. */
export function isClear({ walls, radius }: Space, a: Point, b: Point): boolean {
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  for (const wall of walls) {
    if (passes(wall, x, y, dx, dy) && (isCircle(wall.shape) || sweepOverlaps(wall.shape, a, b, radius)))
      return false;
  }
  return true;
}

export function slowLength({ slow }: Space, a: Point, b: Point): number {
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  let share = 0;
  let first = Infinity;
  let last = -Infinity;
  for (const patch of slow) {
    const span = passes(patch, x, y, dx, dy) && clip(patch.shape, a, b, 0);
    if (!span) continue;
    if (span[0] < last && span[1] > first) return lengthInside(slowShapes(slow), a, b);
    share += span[1] - span[0];
    first = Math.min(first, span[0]);
    last = Math.max(last, span[1]);
  }
  return share === 0 ? 0 : share * distance(a, b);
}

export function slowShapes(slow: readonly Patch[]): Shape[] {
  return slow.map(({ shape }) => shape);
}

/** The cost of a straight leg, whether or not it is clear. */
export function legCost(space: Space, a: Point, b: Point): number {
  return distance(a, b) + slowLength(space, a, b);
}
