import { distance, type Point } from "../../../base/geometry/point";
import { isCircle, type Shape } from "../../../base/geometry/shape";
import { onFootprint } from "../../content/battlefield-pieces";
import { CENTRE } from "../../rules/board";
import {
  bearingOf,
  footprintOf,
  moved,
  offsetIn,
  resized,
  turnedTo,
  withCornerAt,
} from "../../store/battlefield-editor-shapes";

/** The shape after a drag from one point to another; null to stay as it last was. */
export type Pull = (from: Point, to: Point) => Shape | null;

interface Handle {
  readonly id: string;
  readonly kind: "stretch" | "turn" | "corner";
  readonly at: Point;
  readonly pull: Pull;
}

/** Handles stand this far clear of the piece, so that a thin wall can still be picked up. */
const STAND_OFF = 0.85;
const TURN_STEP = 5;

const tenths = (inches: number): number => Math.round(inches * 10) / 10;

export function carry(shape: Shape): Pull {
  return (from, to) => moved(shape, { x: tenths(to.x - from.x), y: tenths(to.y - from.y) });
}

export function handlesOf(shape: Shape): Handle[] {
  const footprint = footprintOf(shape);
  const { centre, along, length, width } = footprint;
  // Stretch handles go on the side nearer the middle, where they can't leave the board.
  const inward = offsetIn(footprint, CENTRE);
  const [ahead, aside] = [inward.x < 0 ? -1 : 1, inward.y < 0 ? -1 : 1];
  const outwards = (from: Point, to: Point, axis: "x" | "y", way: number): number =>
    2 * way * (offsetIn(footprint, to)[axis] - offsetIn(footprint, from)[axis]);
  const [end, side] = [ahead * (length / 2 + STAND_OFF), aside * (width / 2 + STAND_OFF)];
  const lengthen: Handle = {
    id: "length",
    kind: "stretch",
    at: onFootprint(footprint, end, 0),
    pull: (from, to) => resized(shape, "length", tenths(length + outwards(from, to, "x", ahead))),
  };
  if (isCircle(shape)) return [lengthen];
  const bearing = ({ x, y }: Point): number => bearingOf({ x: x - centre.x, y: y - centre.y });
  const roomy = shape.corners.every((corner) => distance(corner, centre) > STAND_OFF);
  return [
    ...(roomy ? shape.corners : []).map((at, index): Handle => ({
      id: `corner-${index}`,
      kind: "corner",
      at,
      pull: (from, to) => withCornerAt(shape, index, { x: at.x + to.x - from.x, y: at.y + to.y - from.y }),
    })),
    lengthen,
    {
      id: "width",
      kind: "stretch",
      at: onFootprint(footprint, 0, side),
      pull: (from, to) => resized(shape, "width", tenths(width + outwards(from, to, "y", aside))),
    },
    {
      id: "turn",
      kind: "turn",
      at: onFootprint(footprint, end, side + aside * 0.3),
      pull: (from, to) =>
        turnedTo(shape, Math.round((bearingOf(along) + bearing(to) - bearing(from)) / TURN_STEP) * TURN_STEP),
    },
  ];
}
