import { distance, within, type Point } from "../../base/geometry/point";
import { isSound } from "../../base/geometry/shape";
import { BOARD_SIZE, CENTRE, EDGES, fromEdge, ZONE_DEPTH, type Edge } from "./board";
import { LARGE_BASE, SMALL_BASE } from "./classes";
import { SHRINE_COUNT, SHRINE_SPACING } from "./shrines";
import { impassableAt, type Piece, type TerrainProblem } from "./terrain";
import { MAX_FIGHTERS, MAX_RARE } from "./warband";

const LARGEST_WARBAND = Array.from({ length: MAX_FIGHTERS }, (_, n) =>
  n < MAX_RARE ? LARGE_BASE : SMALL_BASE,
);

/** Every reason why a game could not be set up on this terrain (M7). */
export function terrainProblems(terrain: readonly Piece[]): TerrainProblem[] {
  const unsound = terrain.findIndex(({ shape }) => !isSound(shape));
  if (unsound >= 0) return [{ code: "unsound-piece", piece: unsound }];
  const problems: TerrainProblem[] = [];
  if (impassableAt(terrain, CENTRE, 0)) problems.push({ code: "centre-covered" });
  if (!shrineRoom(terrain)) problems.push({ code: "no-room-for-shrines" });
  for (const edge of EDGES) {
    if (!packZone(terrain, edge, LARGEST_WARBAND)) problems.push({ code: "no-room-to-deploy", edge });
  }
  return problems;
}

const PACKING_STEP = 0.25;

/** A place in the edge's zone for each radius, in the same order; null when no way to fit them is found. */
export function packZone(terrain: readonly Piece[], edge: Edge, radii: readonly number[]): Point[] | null {
  const placed: { at: Point; radius: number; index: number }[] = [];
  for (const radius of [...new Set(radii)].sort((one, other) => other - one)) {
    const waiting = radii.flatMap((wanted, index) => (wanted === radius ? [index] : []));
    for (const at of zonePoints(edge, radius)) {
      if (placed.some((base) => distance(base.at, at) < base.radius + radius)) continue;
      if (impassableAt(terrain, at, radius)) continue;
      placed.push({ at, radius, index: waiting.shift() ?? 0 });
      if (waiting.length === 0) break;
    }
    if (waiting.length > 0) return null;
  }
  return placed.sort((one, other) => one.index - other.index).map(({ at }) => at);
}

function* zonePoints(edge: Edge, radius: number): Generator<Point> {
  for (let along = radius; along <= BOARD_SIZE - radius; along += PACKING_STEP) {
    for (let depth = radius; depth <= ZONE_DEPTH - radius; depth += PACKING_STEP) {
      yield fromEdge(edge, along, depth);
    }
  }
}

const SHRINE_POINTS: readonly Point[] = Array.from({ length: BOARD_SIZE + 1 })
  .flatMap((_, x, line) => line.map((_, y) => ({ x, y })))
  .filter((point) => !within(distance(point, CENTRE), SHRINE_SPACING))
  .sort((one, other) => distance(other, CENTRE) - distance(one, CENTRE));

/** Four open points so far apart that no shrine can spoil two, so one is free for each shrine in turn. */
export function shrineRoom(terrain: readonly Piece[]): Point[] | null {
  return farApart(
    SHRINE_POINTS.filter((point) => !impassableAt(terrain, point, 0)),
    SHRINE_COUNT - 1,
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
