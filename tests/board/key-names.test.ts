import { expect, test } from "vitest";
import { keyNames } from "../../src/board/key-names";

test.each([
  ["a Latin letter", { key: "e", code: "KeyE" }, ["E"]],
  ["AZERTY's A, by its letter", { key: "a", code: "KeyQ" }, ["A"]],
  ["Dvorak's full stop", { key: ".", code: "KeyE" }, ["."]],
  ["a Cyrillic letter, by its place", { key: "у", code: "KeyE" }, ["E", "У"]],
  ["AZERTY's 2", { key: "é", code: "Digit2" }, ["2", "É"]],
  ["AZERTY's 6, which is also its minus", { key: "-", code: "Digit6" }, ["6", "-"]],
  ["AZERTY's 2 with Shift", { key: "2", code: "Digit2", shiftKey: true }, ["2"]],
  ["a Russian question mark", { key: "?", code: "Digit7", shiftKey: true }, ["?"]],
  ["the space bar", { key: " ", code: "Space" }, ["Space"]],
  ["autofill's keydown", {}, []],
])("names %s", (_, keystroke, names) => {
  expect(keyNames(keystroke)).toEqual(names);
});
