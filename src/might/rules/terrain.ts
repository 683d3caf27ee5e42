import type { Ground, Look } from "../../base/core/scenery";
import { distance, TOLERANCE, within, type Point } from "../../base/geometry/point";
import {
  boundsOf,
  inSeam,
  overlaps,
  signedDistance,
  type Circle,
  type Shape,
} from "../../base/geometry/shape";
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

/** A piece with a circle that holds it. */
export interface Bounded {
  readonly piece: Piece;
  readonly shape: Shape;
  readonly bounds: Circle;
}

/** The pieces that each rule asks about, in their order. */
interface Sorted {
  readonly impassable: readonly Bounded[];
  readonly solid: readonly Bounded[];
  readonly obscuring: readonly Bounded[];
  readonly rough: readonly Shape[];
}

// A battlefield never changes, and a bot asks about it thousands of times an activation.
const sorted = new WeakMap<readonly Piece[], Sorted>();

export function byKind(terrain: readonly Piece[]): Sorted {
  let known = sorted.get(terrain);
  if (!known) {
    const all = terrain.map((piece) => ({ piece, shape: piece.shape, bounds: boundsOf(piece.shape) }));
    known = {
      impassable: all.filter(({ piece }) => isImpassable(piece)),
      solid: all.filter(({ piece }) => piece.kind === "solid"),
      obscuring: all.filter(({ piece }) => piece.kind === "solid" || piece.kind === "cover"),
      rough: terrain.filter(isRough).map((piece) => piece.shape),
    };
    sorted.set(terrain, known);
  }
  return known;
}

/** The impassable piece that a base here would overlap. A shrine has a radius of 0. */
export function impassableAt(terrain: readonly Piece[], at: Point, radius: number): Piece | undefined {
  const near = byKind(terrain).impassable.filter(
    ({ bounds }) => distance(bounds.centre, at) <= bounds.radius + radius + 2 * TOLERANCE,
  );
  const overlapped = near.find(({ shape }) => overlaps(shape, at, radius));
  if (overlapped || radius > 0 || near.length < 2) return overlapped?.piece;
  // A point between two pieces that abut only touches each, yet is inside the wall that they make.
  const shapes = near.map(({ shape }) => shape);
  return inSeam(shapes, at)
    ? near.find(({ shape }) => within(signedDistance(shape, at), 0))?.piece
    : undefined;
}

export function roughGround(terrain: readonly Piece[]): readonly Shape[] {
  return byKind(terrain).rough;
}
