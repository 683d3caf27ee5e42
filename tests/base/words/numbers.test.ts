import { expect, test } from "vitest";
import { within } from "../../../src/base/geometry/point";
import { count, inches, list, percent } from "../../../src/base/words/numbers";

test.each([
  [0, "0.0″"],
  [-1e-9, "0.0″"],
  [0.1 + 0.2, "0.3″"],
  [2, "2.0″"],
  [2.0000009, "2.0″"],
  [2.000002, "2.1″"],
  [4.71, "4.8″"],
  [5.99, "6.0″"],
])("%f reads %s", (length, label) => expect(inches(length)).toBe(label));

test("a label is within a limit exactly when the length is", () => {
  for (const limit of [2, 3, 4, 6, 12])
    for (const beyond of [-0.04, -1e-6, 0, 9e-7, 1e-6, 1.1e-6, 0.001, 0.049])
      expect(parseFloat(inches(limit + beyond)) <= limit).toBe(within(limit + beyond, limit));
});

test("only a certainty reads 100% or 0%", () => {
  expect([0, 1e-9, 0.009, 0.01, 2 / 3, 0.99, 0.9998, 1].map(percent).join(" ")).toBe(
    "0% <1% <1% 1% 67% 99% >99% 100%",
  );
});

test("counts and lists read as English", () => {
  expect([count(0, "hit"), count(1, "die", "dice"), count(2, "die", "dice")]).toEqual([
    "0 hits",
    "1 die",
    "2 dice",
  ]);
  expect([list([]), list([1]), list([1, 2], "or"), list([1, 2, 3])]).toEqual([
    "",
    "1",
    "1 or 2",
    "1, 2 and 3",
  ]);
});
