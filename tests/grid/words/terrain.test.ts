import { expect, test } from "vitest";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { start } from "../../../src/grid/rules/start";
import { spotInWords } from "../../../src/grid/words/screen-reader";
import { terrainInWords } from "../../../src/grid/words/terrain";
import { allowed } from "../rules/players";

const walls = [2, 3, 4, 6].map((x) => ({ x, y: 4 }));
const map = { ...GRID_SETUP.map, walls, cover: [], objectives: [{ x: 5, y: 6 }] };
const state = { ...allowed(start(GRID_SETUP)).state, map };

test("the account joins squares that lie side by side, and leaves out what the map lacks", () => {
  expect(terrainInWords(state)).toEqual([
    "Objective: it can't be entered, and a figure beside it scores. At column 6, row 7.",
    "Wall: it blocks movement and sight. At columns 3 to 5, row 5; column 7, row 5.",
  ]);
});

test("the cursor says what a square does", () => {
  expect(spotInWords(state, walls[0])).toBe("Wall at column 3, row 5: it blocks movement and sight");
  expect(spotInWords(state, { x: 0, y: 4 })).toBe("Open ground at column 1, row 5");
});
