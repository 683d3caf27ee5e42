import { clamp, type Point } from "../../base/geometry/point";
import type { Camera } from "../camera";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The part of the board that is on the canvas, in pixels. */
export function boardInView({ origin, scale, viewport }: Camera, size: number): Box {
  const [left, top] = [Math.max(0, origin.x), Math.max(0, origin.y)];
  return {
    left,
    top,
    width: Math.min(viewport.width, origin.x + size * scale) - left,
    height: Math.min(viewport.height, origin.y + size * scale) - top,
  };
}

/** The nearest point to `at` that is this far inside the canvas, across and down. */
export function keptInView({ viewport }: Camera, at: Point, across: number, down: number): Point {
  return { x: clamp(at.x, across, viewport.width - across), y: clamp(at.y, down, viewport.height - down) };
}
