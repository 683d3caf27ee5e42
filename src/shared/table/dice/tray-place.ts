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

/** Room round a base for its plate. */
const MARGIN = 14;
const STEP = 20;

/** The north-west corner for a tray: near the target, off both fighters, and off as much else as it can be. */
export function trayPlace(size: Viewport, around: Surroundings, held: Point | null): Point {
  const { viewport, target, attacker, others } = around;
  const { width, height } = size;
  const gap = ({ x, y }: Point, { centre, radius }: Circle): number =>
    Math.hypot(centre.x - clamp(centre.x, x, x + width), centre.y - clamp(centre.y, y, y + height)) - radius;
  const { x, y } = target.centre;
  // The stroke, and the words that rise from the target.
  const effects = [
    ...[0.1, 0.25, 0.5, 0.75].map((share) => between(target.centre, attacker.centre, share)),
    ...[-60, 0, 60].map((across) => ({ x: x + across, y: y - target.radius - 35 })),
  ].map((centre) => ({ centre, radius: 10 }));

  function costOf(place: Point): number {
    const covered = (circles: readonly Circle[]): number =>
      circles.filter((circle) => gap(place, circle) < MARGIN).length;
    const overhang = Math.max(0, place.y + height - viewport.height);
    return (
      10_000 * covered([target, attacker]) +
      150 * covered(others) +
      60 * covered(effects) +
      10 * overhang +
      gap(place, target) +
      Math.abs(place.y + STEP - y) / 4
    );
  }

  const inside = (place: Point): Point => ({
    x: clamp(place.x, 0, Math.max(0, viewport.width - width)),
    y: clamp(place.y, 0, viewport.height - height / 2),
  });
  // It stays where it lies unless that has become much the worse.
  let best = inside(held ?? target.centre);
  let least = costOf(best) - (held ? 140 : 0);
  const middle = inside(target.centre);
  for (let across = -width - 8 * STEP; across <= 8 * STEP; across += STEP)
    for (let down = -height - 8 * STEP; down <= height + 8 * STEP; down += STEP) {
      const place = inside({ x: clamp(x, 0, viewport.width) + across, y: middle.y + down });
      const cost = costOf(place);
      if (cost < least) [best, least] = [place, cost];
    }
  return best;
}
