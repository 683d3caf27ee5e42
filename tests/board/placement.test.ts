import fc from "fast-check";
import { expect, test } from "vitest";
import { clamp, distance } from "../../src/base/geometry/point";
import { placeLabel } from "../../src/board/pieces/placement";

const CANVAS = { width: 700, height: 700 };
const LABEL = { width: 140, height: 44 };

test("a label sits above its anchor, or on the far side from what it avoids", () => {
  const anchor = { at: { x: 300, y: 300 }, clearance: 20 };
  const above = placeLabel({ ...anchor, awayFrom: [] }, LABEL, CANVAS);
  expect(distance(above, { x: 230, y: 236 })).toBeCloseTo(0);
  const east = placeLabel({ ...anchor, awayFrom: [{ x: 100, y: 300 }] }, LABEL, CANVAS);
  expect(distance(east, { x: 320, y: 278 })).toBeCloseTo(0);
  const between = [
    { x: 290, y: 100 },
    { x: 290, y: 500 },
  ];
  expect(distance(placeLabel({ ...anchor, awayFrom: between }, LABEL, CANVAS), east)).toBeCloseTo(0);
});

test("anywhere on the canvas, a label stays in view and clear of its anchor", () => {
  const point = fc.record({ x: fc.nat(CANVAS.width), y: fc.nat(CANVAS.height) });
  fc.assert(
    fc.property(point, fc.array(point, { maxLength: 3 }), fc.nat(60), (at, awayFrom, clearance) => {
      const { x, y } = placeLabel({ at, awayFrom, clearance }, LABEL, CANVAS);
      expect(clamp(x, 0, CANVAS.width - LABEL.width)).toBe(x);
      expect(clamp(y, 0, CANVAS.height - LABEL.height)).toBe(y);
      const nearest = { x: clamp(at.x, x, x + LABEL.width), y: clamp(at.y, y, y + LABEL.height) };
      expect(distance(at, nearest)).toBeGreaterThan(clearance - 0.02);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
