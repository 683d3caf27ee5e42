import { expect, test } from "vitest";
import { fitCamera, FRAME, toInches, toPixels } from "../../src/board/camera";
import { FITTED, MAX_ZOOM, showing, steered, zoomedCamera, type Zoom } from "../../src/board/zoom";

const fitted = fitCamera({ width: 700, height: 600 }, 24);
const at = { x: 250, y: 400 };
const cameraOf = (zoom: Zoom) => zoomedCamera(fitted, 24, zoom);
const magnified = (zoom: Zoom, by: number) => steered(fitted, 24, zoom, { from: at, to: at, by });
const panned = (zoom: Zoom, x: number, y: number) =>
  steered(fitted, 24, zoom, { from: at, to: { x, y }, by: 1 });

test("zooming keeps what is under the pointer there, between its limits", () => {
  const { x, y } = toPixels(cameraOf(magnified(FITTED, 2)), toInches(fitted, at));
  expect(x).toBeCloseTo(at.x);
  expect(y).toBeCloseTo(at.y);
  expect(magnified(FITTED, 99).factor).toBe(MAX_ZOOM);
  expect(cameraOf(magnified(magnified(FITTED, 2), 0.1))).toBe(fitted);
});

test("a pan stops at the frame, and never moves a fitted board", () => {
  const { origin } = cameraOf(panned(magnified(FITTED, 2), 9000, 9000));
  expect(origin.x).toBeCloseTo(FRAME);
  expect(origin.y).toBeCloseTo(FRAME);
  expect(cameraOf(panned(FITTED, 0, 0))).toBe(fitted);
});

test("the view pans to a focus only when that is near its edge or beyond", () => {
  const zoom = magnified(FITTED, 3);
  expect(showing(fitted, 24, zoom, zoom.centre)).toBe(zoom);
  const corner = { x: 24, y: 0 };
  const { x, y } = toPixels(cameraOf(showing(fitted, 24, zoom, corner)), corner);
  expect(x).toBeCloseTo(700 - FRAME);
  expect(y).toBeCloseTo(FRAME);
});
