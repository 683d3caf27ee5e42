import { distance, within, type Point } from "../../base/geometry/point";
import { isCircle, type Shape } from "../../base/geometry/shape";
import { BOARD_SIZE } from "../rules/board";
import type { Piece } from "../rules/terrain";

/** The point after so many quarter turns clockwise about the board's centre. */
export function turned(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turned({ x: BOARD_SIZE - point.y, y: point.x }, quarters - 1);
}

export function turnedShape(shape: Shape, quarters: number): Shape {
  return isCircle(shape)
    ? { ...shape, centre: turned(shape.centre, quarters) }
    : { corners: shape.corners.map((corner) => turned(corner, quarters)) };
}

/** The same piece as the player at the opposite edge would have it. */
export function twinOf(piece: Piece): Piece {
  return { ...piece, shape: turnedShape(piece.shape, 2) };
}

function sameShape(one: Shape, other: Shape): boolean {
  const same = (a: Point, b: Point): boolean => within(distance(a, b), 0);
  if (isCircle(one))
    return (
      isCircle(other) && same(one.centre, other.centre) && within(Math.abs(one.radius - other.radius), 0)
    );
  return (
    !isCircle(other) &&
    one.corners.length === other.corners.length &&
    one.corners.every((corner) => other.corners.some((match) => same(corner, match)))
  );
}

/** A piece that sits evenly on the centre is its own twin. */
export function areTwins(one: Piece, other: Piece): boolean {
  return one.look === other.look && sameShape(turnedShape(one.shape, 2), other.shape);
}

export function withoutTwin(terrain: readonly Piece[]): Piece[] {
  return terrain.filter((piece) => !terrain.some((other) => areTwins(piece, other)));
}
