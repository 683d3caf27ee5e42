import { between, clamp, type Point } from "../../../base/geometry/point";
import type { Circle } from "../../../base/geometry/shape";
import type { Viewport } from "../../../board/camera";

/** All in pixels. */
export interface Surroundings {
  readonly viewport: Viewport;
  readonly target: Circle;
  readonly attacker: Circle;
  readonly others: readonly Circle[];
}

/** Where a tray lies, and the most room that it has taken. */
export type Held = Point & Viewport;

/** Room round a base for its plate. */
const MARGIN = 14;
const STEP = 20;
/** Beyond this, dice no longer look like the target's, and it is better to cover a bystander. */
const NEAR = 40;

/** The north-west corner for a tray: on the board, off both fighters, near the target, then off all else. */
export function trayPlace(size: Viewport, around: Surroundings, held: Held | null): Point {
  const { viewport, target, attacker, others } = around;
  const { width, height } = size;
  const gap = ({ x, y }: Point, { centre, radius }: Circle, box = size): number =>
    Math.hypot(centre.x - clamp(centre.x, x, x + box.width), centre.y - clamp(centre.y, y, y + box.height)) -
    radius;
  const { x, y } = target.centre;
  // The stroke, and the words that rise from the target.
  const effects = [
    ...[0.1, 0.25, 0.5, 0.75].map((share) => between(target.centre, attacker.centre, share)),
    ...[-60, 0, 60].map((across) => ({ x: x + across, y: y - target.radius - 35 })),
  ].map((centre) => ({ centre, radius: 10 }));

  function costOf(place: Point, taken = size): number {
    const covered = (circles: readonly Circle[]): number =>
      circles.filter((circle) => gap(place, circle) < MARGIN).length;
    // By depth, so that where there is no room it hides a plate before a base.
    const intrusion = (circle: Circle): number => Math.max(0, MARGIN - gap(place, circle));
    return (
      2_000 * intrusion(target) +
      1_000 * intrusion(attacker) +
      // Each further bystander counts for less, or a crowd would drive it away.
      150 * Math.sqrt(covered(others)) +
      60 * covered(effects) +
      gap(place, target, taken) +
      10 * Math.max(0, gap(place, target, taken) - NEAR) +
      Math.abs(place.y + STEP - y) / 4
    );
  }

  const inside = (place: Point): Point => ({
    x: clamp(place.x, 0, Math.max(0, viewport.width - width)),
    y: clamp(place.y, 0, Math.max(0, viewport.height - height)),
  });
  /** Steps round the target, and the places that just clear either fighter. */
  function stops(axis: "x" | "y", length: number, room: number): number[] {
    const middle = clamp(target.centre[axis], 0, room);
    const found = [target, attacker].flatMap(({ centre, radius }) => [
      centre[axis] - radius - MARGIN - length,
      centre[axis] + radius + MARGIN,
    ]);
    for (let by = -length - 8 * STEP; by <= 8 * STEP; by += STEP) found.push(middle + by);
    return found;
  }

  // It stays where it lies unless that has become much the worse. Shrinking away from the target doesn't count.
  let best = inside(held ?? target.centre);
  let least = held ? costOf(best, held) - 140 : Infinity;
  const downs = stops("y", height, viewport.height);
  for (const across of stops("x", width, viewport.width))
    for (const down of downs) {
      const place = inside({ x: across, y: down });
      const cost = costOf(place);
      if (cost < least) [best, least] = [place, cost];
    }
  return best;
}
