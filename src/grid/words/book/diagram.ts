import type { Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { boxPolygon } from "../../../base/geometry/shape";
import type { Diagram, Mark, Paint } from "../../../base/words/book/diagram";
import type { Square } from "../../rules/square";

const [COLUMNS, ROWS] = [9, 5];
const MARGIN = 3;

/** The position that the diagram shows. */
export const SIGHT_EXAMPLE = {
  viewer: { x: 1, y: 2 },
  walls: [{ x: 5, y: 2 }],
  targets: [
    { at: { x: 8, y: 2 }, label: "Hidden" },
    { at: { x: 7, y: 0 }, label: "Obscured" },
    { at: { x: 7, y: 4 }, label: "Clear" },
  ],
  cover: [{ x: 7, y: 0 }],
} as const;

function centre({ x, y }: Square): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

function tile(paint: Paint, { x, y }: Square): Mark {
  return { kind: "area", paint, shape: boxPolygon({ left: x, top: y, right: x + 1, bottom: y + 1 }) };
}

function base(side: Side, square: Square): Mark {
  return { kind: "base", side, circle: { centre: centre(square), radius: 0.38 } };
}

const { viewer, walls, cover, targets } = SIGHT_EXAMPLE;

export const SIGHT_DIAGRAM: Diagram = {
  width: COLUMNS + MARGIN,
  height: ROWS,
  caption:
    "The top target stands in cover, so it is obscured. The line to the middle one passes through a wall, so it is hidden. The bottom one is clear.",
  marks: [
    ...Array.from({ length: COLUMNS * ROWS }, (_, n) =>
      tile("board", { x: n % COLUMNS, y: Math.floor(n / COLUMNS) }),
    ),
    ...walls.map((square) => tile("solid", square)),
    ...cover.map((square) => tile("cover", square)),
    ...targets.flatMap(({ at, label }): Mark[] => [
      { kind: "dashes", from: centre(viewer), to: centre(at) },
      base("B", at),
      { kind: "label", at: { x: COLUMNS + MARGIN / 2, y: centre(at).y }, text: label },
    ]),
    base("A", viewer),
  ],
};
