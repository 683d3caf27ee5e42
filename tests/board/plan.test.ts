import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/core/dice";
import { distance, type Point } from "../../src/base/geometry/point";
import { flanksOf, signedDistance } from "../../src/base/geometry/shape";
import { grainOf, scatter, slopeFrom } from "../../src/board/terrain/plan";

/** Ten inches by five, at a slant. */
const HALL = {
  corners: [
    { x: 3, y: 0 },
    { x: 11, y: 6 },
    { x: 8, y: 10 },
    { x: 0, y: 4 },
  ],
};

function area(corners: readonly Point[]): number {
  const edges = flanksOf({ corners });
  return Math.abs(edges.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

test("the grain runs along a slanted piece, whichever way round its corners go", () => {
  for (const corners of [HALL.corners, HALL.corners.toReversed()]) {
    const { centre, angle, length, width } = grainOf({ corners });
    expect(distance(centre, { x: 5.5, y: 5 })).toBeCloseTo(0);
    expect(Math.tan(angle)).toBeCloseTo(0.75);
    expect(length).toBeCloseTo(10);
    expect(width).toBeCloseTo(5);
  }
});

test("a hipped roof has two long slopes and two hips, which cover the building", () => {
  const areas = flanksOf(HALL).map((flank) => area(slopeFrom(HALL, flank)).toFixed(2));
  expect(areas).toEqual(["18.75", "6.25", "18.75", "6.25"]);
});

test("scattered things keep inside the outline and apart, the same way each time", () => {
  const points = scatter(HALL, 1, 0.5, seededRandom(7));
  expect(points.length).toBeGreaterThan(15);
  expect(scatter(HALL, 1, 0.5, seededRandom(7))).toEqual(points);
  for (const point of points) {
    expect(signedDistance(HALL, point)).toBeLessThanOrEqual(-0.5);
    expect(points.filter((other) => distance(point, other) < 1)).toEqual([point]);
  }
});
