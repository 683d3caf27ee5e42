import { expect, test } from "vitest";
import { distinctName } from "../../../src/base/words/distinct-name";

test.each([
  ["Orcs", [], undefined, "Orcs"],
  ["Orcs", [" orcs", "Orcs (2)"], undefined, "Orcs (3)"],
  ["Orcs", [], "copy", "Orcs (copy)"],
  ["Orcs", ["Orcs (copy)"], "copy", "Orcs (copy 2)"],
  ["Orcs (copy)", [], "copy", "Orcs (copy 2)"],
  ["Final (rematch 2)", [], "played on", "Final (played on)"],
  ["Orcs (2024)", [], "copy", "Orcs (2024) (copy)"],
  ["", [], "copy", "(copy)"],
] as const)("%j beside %j, as a %s, is %j", (name, taken, tag, expected) => {
  expect(distinctName(name, taken, tag)).toBe(expected);
});
