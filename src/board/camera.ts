import type { Point } from "../base/geometry/point";
import { isCircle, type Shape } from "../base/geometry/shape";

/** The width of the frame round the playing area, in pixels. */
export const FRAME = 12;

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

export interface Camera {
  readonly viewport: Viewport;
  /** The pixel at the board's north-west corner. */
  readonly origin: Point;
  /** Pixels to the inch. */
  readonly scale: number;
  /** How much larger the page's text is than the usual 16 pixels. */
  readonly textScale: number;
}

/** Shows the whole of a square board and its frame, with its edges on whole pixels. */
export function fitCamera(viewport: Viewport, size: number, textScale = 1): Camera {
  const side = Math.max(1, Math.floor(Math.min(viewport.width, viewport.height)) - 2 * FRAME);
  const origin = { x: Math.floor((viewport.width - side) / 2), y: Math.floor((viewport.height - side) / 2) };
  return { viewport, origin, scale: side / size, textScale };
}

export function toPixels({ origin, scale }: Camera, { x, y }: Point): Point {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

export function toInches({ origin, scale }: Camera, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
}

export function shapeInPixels(camera: Camera, shape: Shape): Shape {
  return isCircle(shape)
    ? { centre: toPixels(camera, shape.centre), radius: shape.radius * camera.scale }
    : { corners: shape.corners.map((corner) => toPixels(camera, corner)) };
}
