import type { Point } from "../geometry/point";
import { isCircle, type Shape } from "../geometry/shape";
import { BOARD_SIZE } from "../rules/might/board";

/** The point after so many quarter turns clockwise about the board's centre. */
export function turned(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turned({ x: BOARD_SIZE - point.y, y: point.x }, quarters - 1);
}

export function turnedShape(shape: Shape, quarters: number): Shape {
  return isCircle(shape)
    ? { ...shape, centre: turned(shape.centre, quarters) }
    : { corners: shape.corners.map((corner) => turned(corner, quarters)) };
}
