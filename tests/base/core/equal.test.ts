import fc from "fast-check";
import { expect, test } from "vitest";
import { deepEqual } from "../../../src/base/core/equal";
import { lookupKey } from "../../../src/base/core/lookup-key";

test.each([
  [{ a: 1, b: { c: 2, d: 3 } }, { b: { d: 3, c: 2 }, a: 1 }, true],
  [[{ a: { trait: undefined } }], [{ a: {} }], true],
  [{ a: undefined, c: { d: undefined } }, { b: undefined, c: {} }, true],
  [{ x: -0 }, { x: 0 }, true],
  [{ a: undefined }, { a: null }, false],
  [{ a: undefined, b: 1 }, { b: 2 }, false],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [[1, 2], [2, 1], false],
  [[], {}, false],
  ["1", 1, false],
  [undefined, {}, false],
])("%j and %j: %s", (one, other, equal) => {
  expect([deepEqual(one, other), deepEqual(other, one)]).toEqual([equal, equal]);
  expect(lookupKey(one) === lookupKey(other)).toBe(equal);
});

test("a value equals itself after a trip through a file", () => {
  fc.assert(fc.property(fc.jsonValue(), (value) => deepEqual(value, JSON.parse(JSON.stringify(value)))));
});
