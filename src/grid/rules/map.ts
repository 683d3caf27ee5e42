import type { Ground } from "../../base/core/scenery";
import type { Side } from "../../base/core/side";
import { around, type Square } from "./square";

export const MIN_SIZE = 6;
export const MAX_SIZE = 24;
export const DEPLOYMENT_ROWS = 2;

export interface GridMap {
  readonly name: string;
  readonly ground: Ground;
  /** G2's option. */
  readonly size: number;
  readonly walls: readonly Square[];
  readonly cover: readonly Square[];
  readonly objectives: readonly Square[];
}

export type Terrain = "open" | "cover" | "wall" | "objective";

export function isOnMap({ size }: GridMap, { x, y }: Square): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size && y < size;
}

/** A number of its own for each square on the map. */
export function indexOf({ size }: GridMap, { x, y }: Square): number {
  return y * size + x;
}

// A map never changes, and sight and reach ask about its squares again and again.
const charts = new WeakMap<GridMap, Terrain[]>();

function chartOf(map: GridMap): Terrain[] {
  let chart = charts.get(map);
  if (chart) return chart;
  chart = new Array<Terrain>(map.size * map.size).fill("open");
  const layers = { cover: map.cover, objective: map.objectives, wall: map.walls };
  for (const terrain of ["cover", "objective", "wall"] as const)
    for (const square of layers[terrain]) if (isOnMap(map, square)) chart[indexOf(map, square)] = terrain;
  charts.set(map, chart);
  return chart;
}

/** Null off the map. */
export function terrainAt(map: GridMap, square: Square): Terrain | null {
  return isOnMap(map, square) ? (chartOf(map)[indexOf(map, square)] ?? null) : null;
}

/** G2. */
export function canEnter(map: GridMap, square: Square): boolean {
  const terrain = terrainAt(map, square);
  return terrain === "open" || terrain === "cover";
}

/** G6. */
export function cutsCorner(map: GridMap, from: Square, to: Square): boolean {
  if (from.x === to.x || from.y === to.y) return false;
  return (
    terrainAt(map, { x: from.x, y: to.y }) === "wall" || terrainAt(map, { x: to.x, y: from.y }) === "wall"
  );
}

/** The squares that one step can reach, if no figure is in the way. */
export function stepsFrom(map: GridMap, from: Square): Square[] {
  return around(from).filter((to) => canEnter(map, to) && !cutsCorner(map, from, to));
}

/** Side A deploys in the south and side B in the north (G2). */
export function isInZone({ size }: GridMap, side: Side, { y }: Square): boolean {
  return side === "A" ? y >= size - DEPLOYMENT_ROWS : y < DEPLOYMENT_ROWS;
}

export function squaresOf({ size }: GridMap): Square[] {
  return Array.from({ length: size * size }, (_, index) => ({
    x: index % size,
    y: Math.floor(index / size),
  }));
}

export function deploymentSquares(map: GridMap, side: Side): Square[] {
  return squaresOf(map).filter((square) => isInZone(map, side, square) && canEnter(map, square));
}

/** By `indexOf`, the steps from the nearest of these squares, with no figure in the way; Infinity if none leads there. */
export function stepsAway(map: GridMap, starts: readonly Square[]): number[] {
  const steps = new Array<number>(map.size * map.size).fill(Infinity);
  const queue = starts.map((square) => ({ square, away: 0 }));
  for (const { square } of queue) steps[indexOf(map, square)] = 0;
  for (const { square, away } of queue) {
    for (const next of stepsFrom(map, square)) {
      if (steps[indexOf(map, next)] !== Infinity) continue;
      steps[indexOf(map, next)] = away + 1;
      queue.push({ square: next, away: away + 1 });
    }
  }
  return steps;
}
