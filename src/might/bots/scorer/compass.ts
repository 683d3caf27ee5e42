import type { Point } from "../../../base/geometry/point";

const HALF = Math.SQRT1_2;
const [NEAR, FAR] = [0.38268343236509, 0.923879532511287];
const QUARTERS = (x: number, y: number): Point[] => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
];
export const COMPASS = [...QUARTERS(1, 0), ...QUARTERS(HALF, HALF)];
export const FINE_COMPASS = [...COMPASS, ...QUARTERS(FAR, NEAR), ...QUARTERS(NEAR, FAR)];

export function offset({ x, y }: Point, way: Point, inches: number): Point {
  return { x: x + way.x * inches, y: y + way.y * inches };
}
