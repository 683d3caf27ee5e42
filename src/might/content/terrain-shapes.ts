// What the ready battlefields are drawn with.
import type { Look } from "../../base/core/scenery";
import { distance, type Point } from "../../base/geometry/point";
import type { Shape } from "../../base/geometry/shape";
import type { Piece } from "../rules/terrain";
import { pieceOf } from "./battlefield-pieces";
import { turnedShape } from "./symmetry";

type Pair = readonly [x: number, y: number];

function point([x, y]: Pair): Point {
  return { x, y };
}

export function round(centre: Pair, radius: number): Shape {
  return { centre: point(centre), radius };
}

export function outline(...corners: readonly Pair[]): Shape {
  return { corners: corners.map(point) };
}

/** A rectangle whose middle line runs between two points. */
export function slab([x1, y1]: Pair, [x2, y2]: Pair, width: number): Shape {
  const scale = width / 2 / distance({ x: x1, y: y1 }, { x: x2, y: y2 });
  const dx = (y1 - y2) * scale;
  const dy = (x2 - x1) * scale;
  return outline([x1 - dx, y1 - dy], [x2 - dx, y2 - dy], [x2 + dx, y2 + dy], [x1 + dx, y1 + dy]);
}

/** A piece for each quarter turn of the board, so that no edge is better. */
export function fourfold(shape: Shape, look: Look): Piece[] {
  return [0, 1, 2, 3].map((quarters) => pieceOf(look, turnedShape(shape, quarters)));
}

/** A piece and its twin: opposite edges are equal, but the choice of edge changes the game. */
export function twofold(shape: Shape, look: Look): Piece[] {
  return [0, 2].map((quarters) => pieceOf(look, turnedShape(shape, quarters)));
}
