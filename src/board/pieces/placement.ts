import { clamp, distance, type Point } from "../../base/geometry/point";
import { sweepOverlaps } from "../../base/geometry/segment";
import { boxPolygon } from "../../base/geometry/shape";
import type { Viewport } from "../camera";
import { polar, TURN } from "../pen";
import type { Sweep } from "../scene";

const MARGIN = 3;

/** Sixteenths of a turn from the preferred direction, nearest first. */
const TRIES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];
/** How much further out each round of tries is, in pixels. */
const STRIDE = 16;
const ROUNDS = 4;
/** After those rounds, the whole canvas is tried in this many steps each way. */
const STOPS = 24;

/** In pixels. */
interface Anchor {
  readonly at: Point;
  readonly clearance: number;
  readonly awayFrom: readonly Point[];
  readonly clearOf?: readonly Sweep[];
}

/**
 * The top-left corner for a label: on the far side from `awayFrom`, or else above. Where that would cover the
 * anchor or any of `clearOf`, it swings round the anchor, and then moves further out. Null if there is no room.
 */
export function clearPlace(anchor: Anchor, label: Viewport, canvas: Viewport): Point | null {
  const { at, clearance, awayFrom, clearOf = [] } = anchor;
  const preferred = freestBearing(at, awayFrom);
  const kept = [{ points: [at], radius: clearance - 0.01 }, ...clearOf];

  function placed(sixteenths: number, gap: number): Point {
    const angle = preferred + (sixteenths * TURN) / 16;
    const centre = gap > 0 ? polar(at, angle, reachAlong(angle, gap, label)) : at;
    return {
      x: clamp(centre.x - label.width / 2, MARGIN, canvas.width - label.width - MARGIN),
      y: clamp(centre.y - label.height / 2, MARGIN, canvas.height - label.height - MARGIN),
    };
  }

  function covers({ x, y }: Point, { points, radius }: Sweep): boolean {
    const box = boxPolygon({ left: x, top: y, right: x + label.width, bottom: y + label.height });
    return radius > 0 && points.some((to, index) => sweepOverlaps(box, points[index - 1] ?? to, to, radius));
  }

  const isClear = (place: Point): boolean => !kept.some((sweep) => covers(place, sweep));
  for (let gap = clearance; gap <= clearance + ROUNDS * STRIDE; gap += STRIDE)
    for (const sixteenths of TRIES) {
      const place = placed(sixteenths, gap);
      if (isClear(place)) return place;
    }
  const away = ({ x, y }: Point): number => distance(at, { x: x + label.width / 2, y: y + label.height / 2 });
  const anywhere = stops(canvas.width - label.width).flatMap((x) =>
    stops(canvas.height - label.height).map((y) => ({ x, y })),
  );
  return anywhere.sort((one, other) => away(one) - away(other)).find(isClear) ?? null;
}

/** Evenly from one margin to the other, across so much room. */
function stops(room: number): number[] {
  return Array.from({ length: STOPS + 1 }, (_, stop) => MARGIN + ((room - 2 * MARGIN) * stop) / STOPS);
}

/** As `clearPlace`, but for want of room it gives up the last of `clearOf`, and then the one before. */
export function placeLabel(anchor: Anchor, label: Viewport, canvas: Viewport): Point {
  const { clearOf = [] } = anchor;
  const place = clearPlace(anchor, label, canvas);
  if (place || clearOf.length === 0) return place ?? { x: MARGIN, y: MARGIN };
  return placeLabel({ ...anchor, clearOf: clearOf.slice(0, -1) }, label, canvas);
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
