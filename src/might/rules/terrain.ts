import type { Ground, Look } from "../../base/core/scenery";
import { within, type Point } from "../../base/geometry/point";
import { inSeam, overlaps, signedDistance, type Shape } from "../../base/geometry/shape";
import type { Edge } from "./board";

export const TERRAIN_KINDS = ["solid", "cover", "rough", "water"] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** M7's examples of each kind. */
export const LOOKS: Readonly<Record<TerrainKind, readonly [Look, ...Look[]]>> = {
  solid: ["building", "rock", "high-wall"],
  cover: ["wood", "ruin", "low-wall"],
  rough: ["marsh", "rubble"],
  water: ["pond", "chasm"],
};

export interface Piece {
  readonly kind: TerrainKind;
  readonly look: Look;
  readonly shape: Shape;
}

export interface Battlefield {
  readonly name: string;
  readonly ground: Ground;
  readonly terrain: readonly Piece[];
}

export type TerrainProblem =
  | { readonly code: "unsound-piece"; readonly piece: number }
  | { readonly code: "centre-covered" }
  | { readonly code: "no-room-for-shrines" }
  | { readonly code: "no-room-to-deploy"; readonly edge: Edge };

export function isImpassable({ kind }: Piece): boolean {
  return kind === "solid" || kind === "water";
}

export function isRough({ kind }: Piece): boolean {
  return kind === "cover" || kind === "rough";
}

/** The impassable piece that a base here would overlap. A shrine has a radius of 0. */
export function impassableAt(terrain: readonly Piece[], at: Point, radius: number): Piece | undefined {
  const overlapped = terrain.find((piece) => isImpassable(piece) && overlaps(piece.shape, at, radius));
  if (overlapped || radius > 0) return overlapped;
  // A point between two pieces that abut only touches each, yet is inside the wall that they make.
  const pieces = terrain.filter(isImpassable);
  const shapes = pieces.map(({ shape }) => shape);
  return inSeam(shapes, at) ? pieces.find(({ shape }) => within(signedDistance(shape, at), 0)) : undefined;
}

export function roughGround(terrain: readonly Piece[]): Shape[] {
  return terrain.filter(isRough).map((piece) => piece.shape);
}
