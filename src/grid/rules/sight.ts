import { figureAt } from "./figures";
import { terrainAt } from "./map";
import { isSame, type Square } from "./square";
import type { Standing, State } from "./types";

type Sight = "clear" | "obscured" | "hidden";

interface Sighting {
  readonly sight: Sight;
  /** The squares that hide or obscure the target. */
  readonly squares: readonly Square[];
}

interface Line {
  /** The squares between the two ends whose inside it passes through. */
  readonly through: readonly Square[];
  /** At each corner that it passes through, the two squares on either side of it. */
  readonly corners: readonly (readonly [Square, Square])[];
}

/** Walks from centre to centre in whole numbers, so that a corner is never missed by rounding. */
function lineBetween(from: Square, to: Square): Line {
  const [columns, rows] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const at = (column: number, row: number): Square => ({
    x: from.x + column * east,
    y: from.y + row * south,
  });
  const through: Square[] = [];
  const corners: [Square, Square][] = [];
  for (let [column, row] = [0, 0]; column < columns || row < rows;) {
    // Negative when the line next leaves by a side, positive by the top or bottom, and 0 by the corner.
    const lean = (2 * column + 1) * rows - (2 * row + 1) * columns;
    if (lean === 0) corners.push([at(column + 1, row), at(column, row + 1)]);
    if (lean <= 0) column++;
    if (lean >= 0) row++;
    if (!isSame(at(column, row), to)) through.push(at(column, row));
  }
  return { through, corners };
}

/** G9. Either figure may be a copy that stands somewhere else, so that previews and bots can ask "what if?". */
export function sightingOf(state: State, viewer: Standing, target: Standing): Sighting {
  const { through, corners } = lineBetween(viewer.at, target.at);
  const isWall = (square: Square): boolean => terrainAt(state.map, square) === "wall";
  const hiding = [...through.filter(isWall), ...corners.filter((pair) => pair.every(isWall)).flat()];
  if (hiding.length > 0) return { sight: "hidden", squares: hiding };

  const holdsThird = (square: Square): boolean => {
    const figure = figureAt(state, square);
    return figure !== undefined && figure.id !== viewer.id && figure.id !== target.id;
  };
  const squares = [
    ...(terrainAt(state.map, target.at) === "cover" ? [target.at] : []),
    ...corners.flat().filter(isWall),
    ...through.filter((square) => terrainAt(state.map, square) !== "open" || holdsThird(square)),
  ];
  return { sight: squares.length > 0 ? "obscured" : "clear", squares };
}
