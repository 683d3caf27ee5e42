import { clamp, type Point } from "../base/geometry/point";
import { FRAME, toInches, toPixels, type Camera } from "./camera";

export const MAX_ZOOM = 4;

/** How a camera differs from the fitted one, in terms that survive a change of window. */
export interface Zoom {
  readonly factor: number;
  /** The point of the board in the middle of the view. */
  readonly centre: Point;
}

export const FITTED: Zoom = { factor: 1, centre: { x: 0, y: 0 } };

/** Takes what is at one pixel to another, magnifying the board about it. */
export interface Steer {
  readonly from: Point;
  readonly to: Point;
  readonly by: number;
}

export function middleOf({ viewport }: Camera): Point {
  return { x: viewport.width / 2, y: viewport.height / 2 };
}

/** The view never leaves the frame, and is centred along a side that it shows whole. */
function confined(fitted: Camera, size: number, { factor, centre }: Zoom): Zoom {
  const scale = fitted.scale * factor;
  const middle = middleOf(fitted);
  function along(axis: keyof Point): number {
    const margin = Math.min(size / 2, (middle[axis] - FRAME) / scale);
    return clamp(centre[axis], margin, size - margin);
  }
  return { factor, centre: { x: along("x"), y: along("y") } };
}

export function zoomedCamera(fitted: Camera, size: number, zoom: Zoom): Camera {
  if (zoom.factor === 1) return fitted;
  const { factor, centre } = confined(fitted, size, zoom);
  const scale = fitted.scale * factor;
  const { x, y } = middleOf(fitted);
  return { ...fitted, scale, origin: { x: x - centre.x * scale, y: y - centre.y * scale } };
}

export function steered(fitted: Camera, size: number, zoom: Zoom, { from, to, by }: Steer): Zoom {
  const factor = Math.min(zoom.factor * by, MAX_ZOOM);
  // Steps in and out again may not cancel to the last bit.
  if (factor < 1.001) return FITTED;
  const held = toInches(zoomedCamera(fitted, size, zoom), from);
  const scale = fitted.scale * factor;
  const { x, y } = middleOf(fitted);
  const centre = { x: held.x + (x - to.x) / scale, y: held.y + (y - to.y) / scale };
  return confined(fitted, size, { factor, centre });
}

/** Pans no further than it takes to bring the point well inside the view. */
export function showing(fitted: Camera, size: number, zoom: Zoom, point: Point): Zoom {
  const from = toPixels(zoomedCamera(fitted, size, zoom), point);
  const { width, height } = fitted.viewport;
  const to = { x: clamp(from.x, width * 0.2, width * 0.8), y: clamp(from.y, height * 0.2, height * 0.8) };
  return to.x === from.x && to.y === from.y ? zoom : steered(fitted, size, zoom, { from, to, by: 1 });
}
