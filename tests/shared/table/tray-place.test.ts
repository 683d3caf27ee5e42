import { expect, test } from "vitest";
import { clamp, type Point } from "../../../src/base/geometry/point";
import type { Circle } from "../../../src/base/geometry/shape";
import { trayPlace } from "../../../src/shared/table/dice/tray-place";

/** A phone's board, and three dice with both Fate buttons. */
const viewport = { width: 390, height: 390 };
const size = { width: 280, height: 134 };
const base = (x: number, y: number) => ({ centre: { x, y }, radius: 10 });
const gap = ({ x, y }: Point, { centre, radius }: Circle) =>
  Math.hypot(centre.x - clamp(centre.x, x, x + size.width), centre.y - clamp(centre.y, y, y + size.height)) -
  radius;

test("a tray stays on a phone's board and off its target, and off the attacker if there is room", () => {
  for (let first = 10; first < 390; first += 46)
    for (let second = 10; second < 390; second += 47) {
      const [target, attacker] = [base(195, first), base(180, second)];
      const place = trayPlace(size, { viewport, target, attacker, others: [] }, null);
      const where = `${first} and ${second}`;
      expect(place.y, where).toBe(clamp(place.y, 0, viewport.height - size.height));
      expect(gap(place, target), where).toBeGreaterThan(0);
      const [upper, lower] = [Math.min(first, second), Math.max(first, second)];
      const room = Math.max(upper - 24, lower - upper - 48, viewport.height - lower - 24);
      if (room >= size.height) expect(gap(place, attacker), where).toBeGreaterThan(13);
    }
});

test("in a crowd it covers bystanders rather than stray from its target", () => {
  const others = [220, 260, 300, 340].flatMap((y) => [40, 120, 200, 280, 360].map((x) => base(x, y)));
  const [target, attacker] = [base(160, 320), base(160, 370)];
  expect(gap(trayPlace(size, { viewport, target, attacker, others }, null), target)).toBeLessThan(50);
});

test("the dice stay where they fell when the Fate buttons go", () => {
  const around = { viewport, target: base(195, 330), attacker: base(195, 370), others: [] };
  const place = trayPlace(size, around, null);
  expect(trayPlace({ ...size, height: 53 }, around, { ...place, ...size })).toEqual(place);
});

test("a tray that a zoom has left far from its target comes back", () => {
  const around = { viewport, target: base(195, 330), attacker: base(195, 370), others: [] };
  expect(gap(trayPlace(size, around, { x: 100, y: 60, ...size }), around.target)).toBeLessThan(50);
});
