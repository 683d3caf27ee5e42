import { expect, test } from "vitest";
import { MAPS } from "../../../src/grid/content/maps";
import { MAX_SIZE, MIN_SIZE, type GridMap } from "../../../src/grid/rules/map";
import { isMirrored, resized } from "../../../src/grid/ui/maps/painting";

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, n) => MIN_SIZE + n);
const EMPTY: GridMap = { ...MAPS[0]!.map, walls: [], cover: [], objectives: [] };
const squares = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

test("a mirrored map stays mirrored through any two sizes", () => {
  const maps = MAPS.map(({ map }) => map).filter(isMirrored);
  expect(maps.length).toBeGreaterThan(0);
  for (const map of maps)
    for (const first of SIZES) {
      const between = resized(map, first);
      expect(
        SIZES.filter((size) => !isMirrored(resized(between, size))),
        `from ${first}`,
      ).toEqual([]);
    }
});

test("a new middle line leaves no gap in a wall, and adds no objective", () => {
  const walls = squares([2, 0], [3, 0], [2, 5], [3, 5]);
  const grown = resized({ ...EMPTY, size: 6, walls, objectives: squares([2, 2], [3, 2], [2, 3], [3, 3]) }, 7);
  expect(grown.walls).toEqual(squares([2, 0], [3, 0], [4, 0], [2, 6], [3, 6], [4, 6]));
  expect(grown.objectives).toEqual(squares([2, 2], [4, 2], [2, 4], [4, 4]));
});

test("what stood on the middle line is not lost with it", () => {
  const { objectives } = resized({ ...EMPTY, size: 7, objectives: squares([3, 3]) }, 8);
  expect(objectives).toEqual(squares([3, 3], [4, 3], [3, 4], [4, 4]));
});

test("a map that is not mirrored keeps its shapes", () => {
  const walls = squares([2, 2], [3, 2]);
  expect(resized({ ...EMPTY, size: 6, walls }, 7).walls).toEqual(walls);
});
