import { distance, distanceToSegment, TOLERANCE, type Point } from "./point";
import { beyond, boundsOf, flanksOf, isCircle, signedDistance, type Circle, type Shape } from "./shape";

/** A stretch of a segment, as shares of its length. */
type Span = readonly [from: number, to: number];

/** Where the whole line through `a` and `b` meets the circle. */
export function lineThroughCircle(a: Point, b: Point, centre: Point, radius: number): Span | null {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0 || radius <= 0) return null;
  const across = (centre.x - a.x) * dy - (centre.y - a.y) * dx;
  const slack = radius * radius - (across * across) / squared;
  if (slack < 0) return null;
  const middle = ((centre.x - a.x) * dx + (centre.y - a.y) * dy) / squared;
  const half = Math.sqrt(slack / squared);
  return [middle - half, middle + half];
}

/** The part of a segment that lies in the shape, once the shape has grown by `margin`. */
export function clip(shape: Shape, a: Point, b: Point, margin: number): Span | null {
  let from = 0;
  let to = 1;
  if (isCircle(shape)) {
    const span = lineThroughCircle(a, b, shape.centre, shape.radius + margin);
    if (!span) return null;
    from = Math.max(from, span[0]);
    to = Math.min(to, span[1]);
  } else {
    for (const flank of flanksOf(shape)) {
      const start = beyond(flank, a);
      const end = beyond(flank, b);
      // A segment that runs along a flank is on the shape, whichever way rounding tips it.
      if (margin === 0 && Math.abs(start) <= TOLERANCE && Math.abs(end) <= TOLERANCE) continue;
      if (start > margin && end > margin) return null;
      if (start > margin) from = Math.max(from, (start - margin) / (start - end));
      else if (end > margin) to = Math.min(to, (start - margin) / (start - end));
    }
  }
  return from <= to ? [from, to] : null;
}

/** The stretches of a segment that lie in any of the shapes, in order and without overlap. */
export function spansInside(shapes: readonly Shape[], a: Point, b: Point): Span[] {
  const spans: Span[] = [];
  for (const shape of shapes) {
    const span = isNear(boundsOf(shape), a, b, TOLERANCE) && clip(shape, a, b, 0);
    if (span) spans.push(span);
  }
  if (spans.length < 2) return spans;
  const joined: Span[] = [];
  for (const [from, to] of spans.sort((one, other) => one[0] - other[0])) {
    const last = joined.at(-1);
    if (last && from <= last[1]) joined[joined.length - 1] = [last[0], Math.max(last[1], to)];
    else joined.push([from, to]);
  }
  return joined;
}

export function lengthInside(shapes: readonly Shape[], a: Point, b: Point): number {
  let share = 0;
  for (const [from, to] of spansInside(shapes, a, b)) share += to - from;
  return share * distance(a, b);
}

export function isNear({ centre, radius }: Circle, a: Point, b: Point, gap: number): boolean {
  // Most circles lie wholly to one side of the segment's box, which is quick to see.
  const reach = radius + gap + TOLERANCE;
  const { x, y } = centre;
  if (x > a.x + reach ? x > b.x + reach : x < a.x - reach && x < b.x - reach) return false;
  if (y > a.y + reach ? y > b.y + reach : y < a.y - reach && y < b.y - reach) return false;
  return distanceToSegment(centre, a, b) < radius + gap;
}

/** Whether a disc sliding from `a` to `b` overlaps the shape at any point. Touching is not overlapping. */
export function sweepOverlaps(shape: Shape, a: Point, b: Point, radius: number): boolean {
  const gap = radius - TOLERANCE;
  if (!isNear(boundsOf(shape), a, b, gap)) return false;
  if (isCircle(shape)) return true;
  // Most legs that come near a polygon keep to the far side of one flank, which is quick to see.
  for (const flank of flanksOf(shape))
    if (beyond(flank, a) >= radius && beyond(flank, b) >= radius) return false;
  return (
    shape.corners.some((corner) => distanceToSegment(corner, a, b) < gap) ||
    clip(shape, a, b, 0) !== null ||
    signedDistance(shape, a) < gap ||
    signedDistance(shape, b) < gap
  );
}
