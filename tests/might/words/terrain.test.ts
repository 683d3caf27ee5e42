import { expect, test } from "vitest";
import { boxPolygon } from "../../../src/base/geometry/shape";
import { positionInWords, spotInWords } from "../../../src/might/words/screen-reader";
import { terrainInWords } from "../../../src/might/words/terrain";
import { STATE } from "./game";

const WOOD = { kind: "cover", look: "wood", shape: { centre: { x: 5, y: 8 }, radius: 2 } };
const HOUSE = {
  kind: "solid",
  look: "building",
  shape: boxPolygon({ left: 16, top: 10, right: 22, bottom: 14 }),
};
const state = { ...STATE, terrain: [HOUSE, WOOD] };
const IN_WOOD =
  "the wood, which gives cover and halves speed, and lies 3.0″ to 7.0″ from the west and 6.0″ to 10.0″ from the north";

test("the account says what lies where, and what it does", () => {
  expect(terrainInWords(state)).toEqual([
    `North-west: ${IN_WOOD}.`,
    "East: the building, which blocks movement and sight, and lies 16.0″ to 22.0″ from the west and 10.0″ to 14.0″ from the north.",
  ]);
  expect(terrainInWords({ ...state, terrain: [] })).toEqual(["It is all open."]);
});

test("the cursor names the piece that it is in, and no other", () => {
  expect(spotInWords(state, { x: 5, y: 9 })).toContain(`from the north, in ${IN_WOOD}`);
  expect(spotInWords(state, { x: 5, y: 11 })).toBe("Cursor at 5.0″ from the west and 11.0″ from the north");
});

test.each([
  [5, 8, /north, in the wood, nearest enemy .* south, covered from it by the wood$/],
  [19, 8, /north, nearest enemy .* south, hidden from it by the building$/],
  [10, 4, /north, nearest enemy .* south$/],
])("a fighter at (%d, %d) says what it stands in or behind", (x, y, words) => {
  const places = { a1: { x, y }, b1: { x, y: 20 } };
  const fighters = state.fighters.map((fighter) => ({ ...fighter, at: places[fighter.id] ?? null }));
  expect(positionInWords({ ...state, fighters }, fighters[0])).toMatch(words);
});
