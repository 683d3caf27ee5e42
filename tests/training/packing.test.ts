import { expect, test } from "vitest";
import { pack, unpack } from "../../training/packing";

test("a position comes back with its lead and counts exact, and its features to a thousandth", () => {
  const [lead, count, ...features] = unpack(pack(Float32Array.of(-900.5, 16, 0, 1 / 3, -1.7)));
  expect([lead, count]).toEqual([-900.5, 16]);
  expect(features).toEqual([0, expect.closeTo(1 / 3, 2.7), expect.closeTo(-1.7, 2.7)]);
});

test.each([64, NaN])("a feature of %d is refused, and not wrapped round", (feature) => {
  expect(() => pack(Float32Array.of(0, feature))).toThrow("too large");
});
