import { must } from "../../base/core/result";
import { distance, within, type Point } from "../../base/geometry/point";
import { isSound } from "../../base/geometry/shape";
import { BOARD_SIZE, CENTRE, EDGES, fromEdge, type Edge } from "./board";
import { LARGE_BASE, SMALL_BASE } from "./classes";
import { DEFAULT_OPTIONS, type Options } from "./options";
import { openSite, planShrine, SHRINE_SPACING } from "./shrines";
import type { State } from "./state";
import { impassableAt, type Piece, type TerrainProblem } from "./terrain";

/** M7 judges a battlefield by the author's numbers, whatever the rules. Set-up then checks the warbands (H2). */
const { maxFighters, maxRare, deployDepth: USUAL_DEPTH, shrineCount } = DEFAULT_OPTIONS;
const LARGEST_WARBAND = Array.from({ length: maxFighters }, (_, n) =>
  n < maxRare ? LARGE_BASE : SMALL_BASE,
);

/** Every reason why a game could not be set up on this terrain (M7). */
export function terrainProblems(terrain: readonly Piece[]): TerrainProblem[] {
  const unsound = terrain.findIndex(({ shape }) => !isSound(shape));
  if (unsound >= 0) return [{ code: "unsound-piece", piece: unsound }];
  const problems: TerrainProblem[] = [];
  if (impassableAt(terrain, CENTRE, 0)) problems.push({ code: "centre-covered" });
  if (!shrineRoom(terrain)) problems.push({ code: "no-room-for-shrines" });
  for (const edge of EDGES) {
    if (!packZone(terrain, edge, LARGEST_WARBAND, USUAL_DEPTH))
      problems.push({ code: "no-room-to-deploy", edge });
  }
  return problems;
}

function largestFirst(radii: readonly number[]): number[] {
  return radii.toSorted((one, other) => other - one);
}

/** Whether M7 has already found room for such bases. */
export function isPromisedRoom(radii: readonly number[], { deployDepth }: Options): boolean {
  return (
    deployDepth === USUAL_DEPTH &&
    largestFirst(radii).every((radius, n) =>
      n < maxRare ? radius <= LARGE_BASE : radius === LARGEST_WARBAND[n],
    )
  );
}

/** Places for the bases, largest first: M7's, with two large places even if fewer are needed, or else their own. */
export function roomToDeploy(
  terrain: readonly Piece[],
  edge: Edge,
  radii: readonly number[],
  { deployDepth }: Options,
): Point[] | null {
  const own = largestFirst(radii);
  const padded = own.map((radius, n) => (n < maxRare ? Math.max(radius, LARGE_BASE) : radius));
  return (
    packZone(terrain, edge, padded, deployDepth) ??
    packZone(terrain, edge, own, deployDepth) ??
    // Taking the first gap staggers the bases, which wastes a strip that square ranks would just fill.
    packZone(terrain, edge, own, deployDepth, (radius) => (radius === own[0] ? 2 * radius : PACKING_STEP))
  );
}

const PACKING_STEP = 0.25;

/** A place in the edge's zone for each radius, in the same order; null when no way to fit them is found. */
export function packZone(
  terrain: readonly Piece[],
  edge: Edge,
  radii: readonly number[],
  depth: number,
  stepFor: (radius: number) => number = () => PACKING_STEP,
): Point[] | null {
  const placed: { at: Point; radius: number; index: number }[] = [];
  for (const radius of [...new Set(radii)].sort((one, other) => other - one)) {
    const waiting = radii.flatMap((wanted, index) => (wanted === radius ? [index] : []));
    for (const at of zonePoints(edge, radius, depth, stepFor(radius))) {
      if (placed.some((base) => distance(base.at, at) < base.radius + radius)) continue;
      if (impassableAt(terrain, at, radius)) continue;
      placed.push({ at, radius, index: waiting.shift() ?? 0 });
      if (waiting.length === 0) break;
    }
    if (waiting.length > 0) return null;
  }
  return placed.sort((one, other) => one.index - other.index).map(({ at }) => at);
}

function* zonePoints(edge: Edge, radius: number, most: number, step: number): Generator<Point> {
  for (let along = radius; along <= BOARD_SIZE - radius; along += step) {
    for (let depth = radius; depth <= most - radius; depth += step) {
      yield fromEdge(edge, along, depth);
    }
  }
}

/** Somewhere legal for the next shrine, when the step asks for one. */
export function anySite(state: State): Point {
  return must(
    shrineRoom(state.terrain)?.find((at) => planShrine(state, at).ok) ?? openSite(state),
    "shrine room",
  );
}

const SHRINE_POINTS: readonly Point[] = Array.from({ length: BOARD_SIZE + 1 })
  .flatMap((_, x, line) => line.map((_, y) => ({ x, y })))
  .filter((point) => !within(distance(point, CENTRE), SHRINE_SPACING))
  .sort((one, other) => distance(other, CENTRE) - distance(one, CENTRE));

/** Four open points so far apart that no shrine can spoil two, so one is free for each shrine in turn. */
export function shrineRoom(terrain: readonly Piece[]): Point[] | null {
  return farApart(
    SHRINE_POINTS.filter((point) => !impassableAt(terrain, point, 0)),
    shrineCount - 1,
  );
}

function farApart(points: readonly Point[], count: number): Point[] | null {
  if (count === 0) return [];
  for (const [index, point] of points.entries()) {
    const rest = points
      .slice(index + 1)
      .filter((other) => !within(distance(point, other), 2 * SHRINE_SPACING));
    const others = farApart(rest, count - 1);
    if (others) return [point, ...others];
  }
  return null;
}
