import { expect, test } from "vitest";
import { plain } from "../../../src/base/words/phrase";
import { showCommand } from "../../../src/grid/ui/marks/hint";
import { acting } from "../rules/game";
import { figure } from "../rules/position";

const { state } = acting({ a1: figure([5, 5]), b1: figure([5, 2]) });

test("a hinted attack has a gold arrow, and a word on each figure", () => {
  expect(showCommand({ kind: "activate", figure: "a1" }, state).marks).toMatchObject([
    { kind: "ring", tone: "warn" },
    { at: { x: 5.5, y: 5.5 }, lines: [{ text: "Activate" }] },
  ]);
  expect(showCommand({ kind: "attack", target: "b1" }, state).marks).toMatchObject([
    { kind: "arrow", tone: "warn" },
    { kind: "ring", tone: "warn" },
    { at: { x: 5.5, y: 2.5 }, lines: [{ text: "Attack" }] },
  ]);
});

test("a hinted move is told by what the board shows", () => {
  const path = [
    { x: 6, y: 4 },
    { x: 7, y: 3 },
  ];
  expect(plain(showCommand({ kind: "move", path }, state).words)).toBe(
    "move to the dashed gold ring, 2 squares to the north-east",
  );
});
