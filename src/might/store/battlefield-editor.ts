import type { Random } from "../../base/core/dice";
import type { Look } from "../../base/core/scenery";
import { distance, type Point } from "../../base/geometry/point";
import { signedDistance } from "../../base/geometry/shape";
import { pieceOf, shapeOf, USUAL } from "../content/battlefield-pieces";
import { areTwins, twinOf, withoutTwin } from "../content/symmetry";
import { MAX_PIECES } from "../files/setup";
import { BOARD_SIZE, CENTRE } from "../rules/board";
import type { Battlefield, Piece } from "../rules/terrain";

/** What Undo brings back. */
export interface Draft {
  readonly battlefield: Battlefield;
  readonly selected: number | null;
  /** Whether each change is also made to the piece's twin. */
  readonly mirrored: boolean;
}

export function draftOf(battlefield: Battlefield): Draft {
  const { terrain } = battlefield;
  return { battlefield, selected: null, mirrored: terrain.length > 0 && withoutTwin(terrain).length === 0 };
}

/** Null when there would be too many pieces; so too for the changes below. */
function withTerrain(draft: Draft, pieces: readonly Piece[]): Draft | null {
  const terrain = draft.mirrored ? [...pieces, ...withoutTwin(pieces).map(twinOf)] : pieces;
  return terrain.length > MAX_PIECES ? null : { ...draft, battlefield: { ...draft.battlefield, terrain } };
}

export function withMirror(draft: Draft, mirrored: boolean): Draft | null {
  return withTerrain({ ...draft, mirrored }, draft.battlefield.terrain);
}

export function withAdded(draft: Draft, piece: Piece): Draft | null {
  const { terrain } = draft.battlefield;
  return withTerrain({ ...draft, selected: terrain.length }, [...terrain, piece]);
}

function twinIndex({ battlefield: { terrain }, mirrored }: Draft, index: number): number {
  const piece = terrain[index];
  return mirrored && piece ? terrain.findIndex((other, n) => n !== index && areTwins(piece, other)) : -1;
}

export function withChanged(draft: Draft, index: number, piece: Piece): Draft | null {
  const twin = twinIndex(draft, index);
  const terrain = draft.battlefield.terrain.map((old, n) =>
    n === index ? piece : n === twin ? twinOf(piece) : old,
  );
  return withTerrain({ ...draft, selected: index }, terrain);
}

export function withDeleted(draft: Draft, index: number): Draft | null {
  const twin = twinIndex(draft, index);
  return withTerrain(
    { ...draft, selected: null },
    draft.battlefield.terrain.filter((_, n) => n !== index && n !== twin),
  );
}

const SPOTS: readonly Point[] = Array.from({ length: BOARD_SIZE - 5 }, (_, n) => n + 3).flatMap(
  (y, _, line) => line.map((x) => ({ x, y })),
);

/** A piece of the usual size, in the emptiest place near the centre but clear of it. */
export function newPiece(look: Look, terrain: readonly Piece[], random: Random): Piece {
  const { form, length, width } = USUAL[look];
  const merit = (at: Point): number => {
    const fromCentre = distance(at, CENTRE);
    const gaps = terrain.map(({ shape }) => signedDistance(shape, at)).filter(Number.isFinite);
    return Math.min(length / 2 + 1, fromCentre - 1, ...gaps) - fromCentre / 100;
  };
  const centre = SPOTS.reduce((best, at) => (merit(at) > merit(best) ? at : best));
  return pieceOf(look, shapeOf(form, { centre, along: { x: 1, y: 0 }, length, width }, random));
}
