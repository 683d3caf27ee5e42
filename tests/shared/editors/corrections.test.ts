import { expect, test } from "vitest";
import type { Line } from "../../../src/base/files/lists/draft";
import { carried } from "../../../src/shared/editors/import/corrections";

const linesOf = (texts: string): Line<string>[] =>
  [...texts].map((text, index) => ({ number: index + 1, text, role: "passed", entries: [], doubts: [] }));

test.each([
  ["a line added above", "abc", 1, "xabc", [2]],
  ["lines changed on both sides", "abc", 1, "xyybz", [3]],
  ["the line moved", "abcd", 0, "bcad", [2]],
  ["the line itself edited", "abc", 1, "axc", []],
  ["the line removed", "abc", 1, "ac", []],
  ["its twin above edited", "abcbd", 3, "axcbd", [3]],
  ["the line edited, and not its twin", "abcbd", 1, "axcbd", []],
  ["a twin added above", "abc", 1, "baabc", [3]],
])("a correction keeps to its line: %s", (_, before, index, after, places) => {
  const corrections = { lines: linesOf(before), entries: new Map([[index, ["mended"]]]) };
  expect([...carried(corrections, linesOf(after))]).toEqual(places.map((place) => [place, ["mended"]]));
});

test("a corrected entry still follows the other lines that it is read from", () => {
  const wolf = (entry: object) => [{ ...linesOf("w")[0]!, entries: [entry] }];
  const corrections = {
    lines: wolf({ name: "Wlof", parry: "5" }),
    entries: new Map([[0, [{ name: "Wolf", parry: "5" }]]]),
  };
  expect(carried(corrections, wolf({ name: "Wlof", parry: "7" })).get(0)).toEqual([
    { name: "Wolf", parry: "7" },
  ]);
});
