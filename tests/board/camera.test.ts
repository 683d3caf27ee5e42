import { expect, test } from "vitest";
import { fitCamera, FRAME, toInches, toPixels } from "../../src/board/camera";

test("the board is centred, and its frame touches the nearer sides", () => {
  const wide = fitCamera({ width: 1000, height: 600 }, 24);
  expect(toPixels(wide, { x: 12, y: 12 })).toEqual({ x: 500, y: 300 });
  expect(toPixels(wide, { x: 24, y: 24 }).y).toBe(600 - FRAME);
  expect(fitCamera({ width: 600, height: 1000 }, 24).origin.x).toBe(FRAME);
});

test("inches survive the trip to pixels and back", () => {
  const camera = fitCamera({ width: 733, height: 691 }, 36);
  const { x, y } = toInches(camera, toPixels(camera, { x: 3.3, y: 35.1 }));
  expect(x).toBeCloseTo(3.3, 9);
  expect(y).toBeCloseTo(35.1, 9);
});

test("an element with no size yet still has a usable scale", () => {
  expect(fitCamera({ width: 0, height: 0 }, 24).scale).toBeGreaterThan(0);
});
