import { expect, test } from "vitest";
import { distance } from "../../../src/base/geometry/point";
import { boxHolds } from "../../../src/base/geometry/shape";
import { BOARD, CENTRE } from "../../../src/might/rules/board";
import { LABEL_RADIUS, labelPlaces } from "../../../src/might/ui/print/map-labels";
import { measured, tenths } from "../../../src/might/ui/print/measures";
import { piece } from "../rules/position";

test("pieces are numbered from the north, and measured along their own sides", () => {
  // A 10 by 5 rectangle, turned as a 3-4-5 triangle is.
  const corners = [
    { x: 5, y: 10 },
    { x: 13, y: 16 },
    { x: 10, y: 20 },
    { x: 2, y: 14 },
  ];
  const terrain = [piece("solid", { corners }), piece("cover", { centre: { x: 20, y: 3 }, radius: 1.25 })];
  expect(measured(terrain)).toMatchObject([
    { number: 1, size: "2.5″ across", middle: { x: 20, y: 3 }, corners: [] },
    { number: 2, size: "10″ × 5″", middle: { x: 7.5, y: 15 }, corners },
  ]);
  expect([-0.04, -1.26, 3].map(tenths)).toEqual(["0", "−1.3", "3"]);
});

test.each([CENTRE, { x: 0, y: 0 }, { x: 30, y: 5 }])(
  "sixty pieces heaped at %o each get a clear number",
  (heap) => {
    const places = labelPlaces(Array.from({ length: 60 }, () => heap));
    expect(places).toHaveLength(60);
    for (const [index, place] of places.entries()) {
      expect(boxHolds(BOARD, place, LABEL_RADIUS)).toBe(true);
      const gaps = [CENTRE, ...places.slice(0, index)].map((other) => distance(place, other));
      expect(Math.min(...gaps)).toBeGreaterThan(2 * LABEL_RADIUS);
    }
  },
);

test("a number with room stays on its piece", () => {
  const middles = [
    { x: 3.1, y: 4.2 },
    { x: 5, y: 4 },
  ];
  expect(labelPlaces(middles)).toEqual(middles);
});
