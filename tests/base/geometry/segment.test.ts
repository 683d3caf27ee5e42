import { expect, test } from "vitest";
import { must } from "../../../src/base/core/result";
import { between, distance, type Point } from "../../../src/base/geometry/point";
import { lengthInside, sweepOverlaps } from "../../../src/base/geometry/segment";
import { boxPolygon, isCircle, signedDistance, type Shape } from "../../../src/base/geometry/shape";
import { polar, randomPoint, randomShape } from "../../might/rules/random-play";
import { forSeeds } from "../../might/rules/seeds";

const SAMPLES = 1000;
const along = (a: Point, b: Point) =>
  Array.from({ length: SAMPLES }, (_, n) => between(a, b, (n + 0.5) / SAMPLES));

/** By the crossing rule, which the engine does not use. */
function holds(shape: Shape, { x, y }: Point): boolean {
  if (isCircle(shape)) return Math.hypot(x - shape.centre.x, y - shape.centre.y) <= shape.radius;
  const crossed = shape.corners.filter((a, n) => {
    const b = must(shape.corners.at(n - 1), "corner");
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

test("the length inside overlapping shapes agrees with sampling", () => {
  forSeeds(150, (random) => {
    const shapes = Array.from({ length: 12 }, () => randomShape(random));
    const [a, b] = [randomPoint(random), randomPoint(random)];
    const inside = along(a, b).filter((point) => shapes.some((shape) => holds(shape, point)));
    expect(Math.abs(lengthInside(shapes, a, b) / distance(a, b) - inside.length / SAMPLES)).toBeLessThan(
      5 / SAMPLES,
    );
  });
});

test("a seam between two shapes counts once, at any angle", () => {
  forSeeds(200, (random) => {
    const angle = random() * 2 * Math.PI;
    const a = randomPoint(random);
    const on = (length: number) => polar(a, length, angle);
    const sides = [1, -1].map((side) => ({ corners: [on(1), on(4), polar(a, 3, angle + side)] }));
    expect(lengthInside(sides, a, on(6))).toBeCloseTo(3, 6);
    expect(lengthInside(sides.slice(1), a, on(6))).toBeCloseTo(3, 6);
  });
});

test("a sliding disc overlaps a shape when sampling says so", () => {
  forSeeds(400, (random) => {
    const shape = randomShape(random);
    const [a, b] = [randomPoint(random), randomPoint(random)];
    const gap = Math.min(...along(a, b).map((point) => signedDistance(shape, point))) - 0.75;
    if (Math.abs(gap) > 0.02) expect(sweepOverlaps(shape, a, b, 0.75)).toBe(gap < 0);
  });
});

test("distance to a polygon is to its nearest side or corner, and negative inside", () => {
  const square = boxPolygon({ left: 0, top: 0, right: 4, bottom: 4 });
  const points = [
    { x: 7, y: 8 },
    { x: 2, y: 6 },
    { x: 1, y: 2 },
  ];
  for (const shape of [square, { corners: square.corners.toReversed() }])
    expect(points.map((point) => signedDistance(shape, point))).toEqual([5, 2, -1]);
});
