export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Lengths closer than this are equal. */
export const TOLERANCE = 0.000001;

export function within(length: number, limit: number): boolean {
  return length <= limit + TOLERANCE;
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The point `length` from `a` in the direction of `b`. */
export function towards(a: Point, b: Point, length: number): Point {
  const whole = distance(a, b);
  return whole === 0 ? a : between(a, b, length / whole);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  return between(a, b, nearestShare(point, a, b));
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const share = nearestShare(point, a, b);
  const dx = a.x + (b.x - a.x) * share - point.x;
  const dy = a.y + (b.y - a.y) * share - point.y;
  return Math.sqrt(dx * dx + dy * dy);
}

function nearestShare(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  return squared === 0 ? 0 : clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / squared, 0, 1);
}
