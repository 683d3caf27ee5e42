import { expect, test } from "vitest";
import { ok, refuse } from "../../../src/base/core/result";
import { typedDecimal, typedWhole } from "../../../src/base/words/typed-number";

test.each([
  "1000",
  "1,000",
  "1.000",
  "1 000",
  "1\u202f000",
  "1\u00a0000",
  "1’000",
  " +1000 ",
  "１０００",
  "1.000,0",
  "1000.00",
  "1e3",
])("%j is a thousand where a whole number is wanted", (text) => expect(typedWhole(text)).toEqual(ok(1000)));

test.each([
  ["1,5", 1.5],
  ["1.5", 1.5],
  [",5", 0.5],
  ["2,", 2],
  ["0,125", 0.125],
  ["−1,25", -1.25],
  ["-0", 0],
  ["1 500", 1500],
  ["1.234,5", 1234.5],
  ["1,234.5", 1234.5],
  ["1,000,000", 1e6],
])("%j is %d where a fraction is allowed", (text, value) => expect(typedDecimal(text)).toEqual(ok(value)));

test.each(["1,2,3", "1 5", "1,000,5", "1.000 000", "0x10", "Infinity", "ten", ".", "-", "12 games"])(
  "%j is no number",
  (text) => {
    for (const read of [typedWhole, typedDecimal])
      expect(read(text)).toEqual(refuse("That is not a number."));
  },
);

test("a refusal gives its cause", () => {
  expect(typedDecimal("1,500")).toEqual(refuse("1,500 could mean 1.5 or 1500."));
  expect(typedWhole("1,5")).toEqual(refuse("1,5 is not a whole number."));
  expect(typedWhole("0.500")).toEqual(refuse("0.500 is not a whole number."));
  expect(typedWhole(" ")).toEqual(refuse("Type a number."));
  expect(typedWhole("9".repeat(400))).toEqual(refuse("That number has too many digits."));
});
