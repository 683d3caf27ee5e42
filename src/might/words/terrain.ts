import { bearing } from "../../base/words/bearing";
import { within, type Point } from "../../base/geometry/point";
import { boundsOf, isCircle, signedDistance } from "../../base/geometry/shape";
import { capital } from "../../base/words/phrase";
import { CENTRE } from "../rules/board";
import type { State } from "../rules/state";
import type { Piece, TerrainKind } from "../rules/terrain";
import { pieceName } from "./names";

const EFFECTS: Readonly<Record<TerrainKind, string>> = {
  solid: "blocks movement and sight",
  cover: "gives cover and halves speed",
  rough: "halves speed",
  water: "blocks movement but not sight",
};

export function piecesAt({ terrain }: State, at: Point): Piece[] {
  return terrain.filter(({ shape }) => within(signedDistance(shape, at), 0));
}

/** A point inside the piece. */
export function middleOf({ shape }: Piece): Point {
  return boundsOf(shape).centre;
}

function extent({ shape }: Piece, axis: "x" | "y"): string {
  const ends = isCircle(shape)
    ? [shape.centre[axis] - shape.radius, shape.centre[axis] + shape.radius]
    : shape.corners.map((corner) => corner[axis]);
  return `${Math.min(...ends).toFixed(1)}″ to ${Math.max(...ends).toFixed(1)}″`;
}

/** Fit to follow "the". */
export function pieceInWords(piece: Piece): string {
  const where = `${extent(piece, "x")} from the west and ${extent(piece, "y")} from the north`;
  return `${pieceName(piece)}, which ${EFFECTS[piece.kind]}, and lies ${where}`;
}

/** From north to south, as a page is read. */
export function piecesInOrder({ terrain }: State): Piece[] {
  return terrain.toSorted((one, other) => middleOf(one).y - middleOf(other).y);
}

export function terrainInWords(state: State): string[] {
  if (state.terrain.length === 0) return ["It is all open."];
  return piecesInOrder(state).map(
    (piece) => `${capital(bearing(CENTRE, middleOf(piece)) || "centre")}: the ${pieceInWords(piece)}.`,
  );
}
