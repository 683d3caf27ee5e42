import { isOnMap, squaresOf, terrainAt, type GridMap, type Terrain } from "../../rules/map";
import { isSame, squaresBetween, type Square } from "../../rules/square";

/** Half a turn about the centre, so that each side sees the same map before it. */
export function twinOf({ size }: GridMap, { x, y }: Square): Square {
  return { x: size - 1 - x, y: size - 1 - y };
}

export function isMirrored(map: GridMap): boolean {
  return squaresOf(map).every((square) => terrainAt(map, square) === terrainAt(map, twinOf(map, square)));
}

/** Asking each square in turn leaves none off the map, and none painted twice. */
function redrawn(map: GridMap, terrainOf: (square: Square) => Terrain | null): GridMap {
  const squares = squaresOf(map);
  const terrains = squares.map(terrainOf);
  const all = (terrain: Terrain): Square[] => squares.filter((_, index) => terrains[index] === terrain);
  return { ...map, walls: all("wall"), cover: all("cover"), objectives: all("objective") };
}

/** The same map if nothing changes. */
export function painted(map: GridMap, squares: readonly Square[], terrain: Terrain): GridMap {
  const fresh = squares.filter((square) => isOnMap(map, square) && terrainAt(map, square) !== terrain);
  if (fresh.length === 0) return map;
  return redrawn(map, (square) =>
    fresh.some((each) => isSame(each, square)) ? terrain : terrainAt(map, square),
  );
}

/** The old rows or columns that a new one comes from, between an odd size and an even: the middle gains a line. */
function sourcesOf(line: number, from: number, to: number): number[] {
  const offset = line - (to - 1) / 2;
  const place = (from - 1) / 2 + offset;
  return offset === 0 ? [place - 0.5, place + 0.5] : [place - Math.sign(offset) / 2];
}

/** A new middle line continues the walls and cover that cross it. */
function stretched(map: GridMap, size: number): GridMap {
  return redrawn({ ...map, size }, (square) => {
    const [first = null, ...others] = sourcesOf(square.y, map.size, size).flatMap((y) =>
      sourcesOf(square.x, map.size, size).map((x) => terrainAt(map, { x, y })),
    );
    return others.every((other) => other === first && other !== "objective") ? first : null;
  });
}

/** Grows or shrinks round the centre. A mirrored map stays so. */
export function resized(map: GridMap, size: number): GridMap {
  if (size % 2 !== map.size % 2 && isMirrored(map)) return stretched(map, size);
  const shift = Math.floor(size / 2) - Math.floor(map.size / 2);
  return redrawn({ ...map, size }, ({ x, y }) => terrainAt(map, { x: x - shift, y: y - shift }));
}

/** The squares that a quick stroke passed over, after the one it began on. */
export function squaresAlong(from: Square, to: Square): Square[] {
  const length = squaresBetween(from, to);
  return Array.from({ length }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
  }));
}
