import { expect, test } from "vitest";
import { fitCamera, toPixels } from "../../src/board/camera";
import { framing, partWay, watching } from "../../src/board/follow";
import type { Effect } from "../../src/board/scene";
import { FITTED, zoomedCamera, type Zoom } from "../../src/board/zoom";

const PHONE = fitCamera({ width: 390, height: 390 }, 24);
const circle = (x: number, y: number, radius = 1) => ({ centre: { x, y }, radius });

function shows(zoom: Zoom, x: number, y: number) {
  const pixel = toPixels(zoomedCamera(PHONE, 24, zoom), { x, y });
  return Math.min(pixel.x, pixel.y) >= 0 && Math.max(pixel.x, pixel.y) <= 390;
}

test("the view closes in on a subject, and holds all of it", () => {
  const zoom = framing(PHONE, 24, [circle(2, 22, 4), circle(11, 18)]);
  expect(zoom.factor).toBeGreaterThan(1.5);
  expect([shows(zoom, 0, 24), shows(zoom, 12, 17), shows(zoom, 20, 4)]).toEqual([true, true, false]);
});

test("the whole board is shown for no subject, a wide one, or a screen that is large enough", () => {
  expect(framing(PHONE, 24, [])).toBe(FITTED);
  expect(framing(PHONE, 24, [circle(2, 2), circle(4, 21)])).toBe(FITTED);
  expect(framing(fitCamera({ width: 900, height: 900 }, 24), 24, [circle(5, 5)])).toBe(FITTED);
});

test("the view moves for an effect only if it would miss some of it", () => {
  const zoom = framing(PHONE, 24, [circle(5, 5)]);
  const slide = (x: number): Effect[] => [
    {
      kind: "slide",
      token: "a1",
      path: [
        { x: 5, y: 5 },
        { x, y: 5 },
      ],
      start: 0,
      duration: 1,
    },
  ];
  expect(watching(PHONE, 24, zoom, slide(7), [])).toBe(zoom);
  const wider = watching(PHONE, 24, zoom, slide(16), []);
  expect([shows(zoom, 16, 5), shows(wider, 16, 5), shows(wider, 5, 5)]).toEqual([false, true, true]);
});

test("a subject stays in view all through the glide to it", () => {
  const zoom = framing(PHONE, 24, [circle(22, 22)]);
  for (const share of [0, 0.3, 0.7, 1]) expect(shows(partWay(24, FITTED, zoom, share), 22, 22)).toBe(true);
});
