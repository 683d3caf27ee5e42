import { minBy } from "es-toolkit";
import type { Point } from "../../../base/geometry/point";
import { beyond, boundsOf, flanksOf, isCircle, type Polygon, type Shape } from "../../../base/geometry/shape";
import type { Piece } from "../../rules/terrain";

/** What a player with a tape needs in order to lay a piece out. */
export interface Measured {
  readonly number: number;
  readonly piece: Piece;
  readonly middle: Point;
  readonly size: string;
  /** None for a circle. */
  readonly corners: readonly Point[];
}

/** To a tenth of an inch, which is as fine as a tape is read. */
export function tenths(length: number): string {
  return String(Math.round(length * 10) / 10).replace("-", "−");
}

/** The sides of the smallest rectangle round it, at any angle: longer first. */
function lengthAndWidth(polygon: Polygon): number[] {
  const spread = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const boxes = flanksOf(polygon).map((flank): [number, number] => [
    spread(polygon.corners.map(({ x, y }) => x * flank.normal.y - y * flank.normal.x)),
    spread(polygon.corners.map((corner) => beyond(flank, corner))),
  ]);
  return (minBy(boxes, ([along, across]) => along * across) ?? [0, 0]).toSorted((one, other) => other - one);
}

function sizeOf(shape: Shape): string {
  if (isCircle(shape)) return `${tenths(shape.radius * 2)}″ across`;
  return lengthAndWidth(shape)
    .map((side) => `${tenths(side)}″`)
    .join(" × ");
}

/** Numbered from north to south, so that a number is quickly found on the map. */
export function measured(terrain: readonly Piece[]): Measured[] {
  return terrain
    .map((piece) => ({ piece, middle: boundsOf(piece.shape).centre }))
    .sort((one, other) => one.middle.y - other.middle.y || one.middle.x - other.middle.x)
    .map(({ piece, middle }, index) => ({
      number: index + 1,
      piece,
      middle,
      size: sizeOf(piece.shape),
      corners: isCircle(piece.shape) ? [] : piece.shape.corners,
    }));
}
