import fc from "fast-check";
import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { diff, patched } from "../../../src/base/match/patch";

const reloaded = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

test("a saved patch turns any JSON value into any other, and leaves the first alone", () => {
  const key = fc.constantFrom("a", "b", "kind", "0", "length", "constructor", "__proto__");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "", false),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const json = value.map(reloaded);
  const property = fc.property(json, json, (before, after) => {
    const saved = JSON.stringify(before);
    const result = patched(before, reloaded(diff(before, after)));
    deepStrictEqual(result, after);
    expect(JSON.stringify(before)).toBe(saved);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("a patch holds only what changed", () => {
  expect(diff({ list: [{ n: 1 }, { n: 2 }], gone: 1 }, { list: [{ n: 1 }, { n: 3 }] })).toEqual([
    { path: ["list", 1, "n"], value: 3 },
    { path: ["gone"] },
  ]);
});

test("a patch made for another state throws", () => {
  expect(() => patched({}, [{ path: ["fate", "A"], value: 1 }])).toThrow("fate.A");
  expect(() => patched([], [{ path: [3], value: 1 }])).toThrow();
});
