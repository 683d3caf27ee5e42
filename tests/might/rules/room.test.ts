import { expect, test } from "vitest";
import { terrainProblems } from "../../../src/might/rules/room";
import { start } from "../../../src/might/rules/start";
import { box, circle, polygon, setupOf } from "./position";

test("passable terrain may cover the whole board", () => {
  expect(terrainProblems([box("cover", [0, 0], [24, 24]), box("rough", [0, 0], [24, 24])])).toEqual([]);
});

test.each(["solid", "water"] as const)("%s may touch the centre, and not cover it", (kind) => {
  expect(terrainProblems([circle(kind, 13, 12, 1)])).toEqual([]);
  expect(start(setupOf({ terrain: [circle(kind, 12.9, 12, 1)] }))).toMatchObject({
    refusal: { code: "bad-terrain", problems: [{ code: "centre-covered" }] },
  });
});

test("two pieces that meet at the centre cover it", () => {
  const halves = [box("solid", [10, 10], [12, 14]), box("water", [12, 10], [14, 14])];
  expect(terrainProblems(halves)).toEqual([{ code: "centre-covered" }]);
});

test("an edge needs room for fourteen small bases and two large", () => {
  expect(terrainProblems([box("water", [0, 1.5], [24, 6])])).toEqual([]);
  expect(terrainProblems([box("water", [0, 1.4], [24, 6])])).toEqual([
    { code: "no-room-to-deploy", edge: "north" },
  ]);
  expect(terrainProblems([box("water", [0, 1.5], [24, 6]), box("water", [16, 0], [24, 2])])).toEqual([
    { code: "no-room-to-deploy", edge: "north" },
  ]);
});

test("the shrines need four open points far apart", () => {
  expect(
    terrainProblems([box("water", [-1, -1], [25, 11.5]), box("water", [-1, 12.5], [25, 25])]),
  ).toContainEqual({
    code: "no-room-for-shrines",
  });
});

test.each([
  ["a dented polygon", polygon("rough", [0, 0], [4, 0], [1, 1], [0, 4])],
  ["a bow tie", polygon("rough", [0, 0], [4, 4], [4, 0], [0, 4])],
  ["a line", polygon("rough", [0, 0], [1, 1], [2, 2])],
  ["no corners", polygon("rough")],
  ["a corner that is no number", polygon("rough", [0, 0], [4, 0], [NaN, 4])],
  ["a circle of no size", circle("rough", 3, 3, 0)],
  ["an endless circle", circle("rough", 3, 3, Infinity)],
])("%s is not a piece", (_name, piece) => {
  expect(terrainProblems([circle("solid", 3, 9, 1), piece])).toEqual([{ code: "unsound-piece", piece: 1 }]);
});
