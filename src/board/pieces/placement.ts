import { clamp, distance, type Point } from "../../base/geometry/point";
import type { Viewport } from "../camera";
import { polar, TURN } from "../pen";

const MARGIN = 3;

/** Eighths of a turn from the preferred direction, nearest first. */
const TRIES = [0, 1, -1, 2, -2, 3, -3, 4];

/** In pixels. */
interface Anchor {
  readonly at: Point;
  readonly clearance: number;
  readonly awayFrom: readonly Point[];
}

/**
 * The top-left corner for a label: clear of all `awayFrom`, or else above. Near an edge it swings round
 * the anchor, since sliding back would cover the very thing that it describes.
 */
export function placeLabel({ at, clearance, awayFrom }: Anchor, label: Viewport, canvas: Viewport): Point {
  const preferred = freestBearing(at, awayFrom);

  function placed(eighths: number): Point {
    const angle = preferred + (eighths * TURN) / 8;
    const centre = clearance > 0 ? polar(at, angle, reachAlong(angle, clearance, label)) : at;
    return {
      x: clamp(centre.x - label.width / 2, MARGIN, canvas.width - label.width - MARGIN),
      y: clamp(centre.y - label.height / 2, MARGIN, canvas.height - label.height - MARGIN),
    };
  }

  function isClear({ x, y }: Point): boolean {
    const nearest = { x: clamp(at.x, x, x + label.width), y: clamp(at.y, y, y + label.height) };
    return distance(at, nearest) >= clearance - 0.01;
  }

  return TRIES.map(placed).find(isClear) ?? placed(0);
}

/** The middle of the widest gap between the bearings of the points. */
function freestBearing(at: Point, points: readonly Point[]): number {
  const bearings = points
    .filter((point) => distance(at, point) > 0)
    .map((point) => Math.atan2(point.y - at.y, point.x - at.x))
    .sort((one, other) => one - other);
  const gaps = bearings.map((from, index) => {
    const width = (bearings[index + 1] ?? Math.min(...bearings) + TURN) - from;
    return { width, middle: from + width / 2 };
  });
  return gaps.sort((one, other) => other.width - one.width)[0]?.middle ?? -TURN / 4;
}

/** How far out the label's centre must be for its nearest side or corner to be `clearance` away. */
function reachAlong(angle: number, clearance: number, { width, height }: Viewport): number {
  const [x, y] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [w, h] = [width / 2, height / 2];
  const bySide = Math.min((w + clearance) / x, (h + clearance) / y);
  if (bySide * x <= w || bySide * y <= h) return bySide;
  const across = w * y - h * x;
  return w * x + h * y + Math.sqrt(Math.max(0, clearance * clearance - across * across));
}
