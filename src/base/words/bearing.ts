import type { Point } from "../geometry/point";

const BEARINGS = [
  "north-west",
  "north",
  "north-east",
  "west",
  "",
  "east",
  "south-west",
  "south",
  "south-east",
];

/** The tangent of half the angle between two points of the compass. */
const HALF_A_POINT = Math.SQRT2 - 1;

export function bearing(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const lean = (along: number, across: number): number =>
    Math.abs(along) > HALF_A_POINT * Math.abs(across) ? Math.sign(along) : 0;
  return BEARINGS[4 + 3 * lean(dy, dx) + lean(dx, dy)] ?? "";
}
