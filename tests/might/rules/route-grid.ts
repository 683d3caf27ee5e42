import { distance, type Point } from "../../../src/base/geometry/point";
import { lengthInside, sweepOverlaps } from "../../../src/base/geometry/segment";
import { signedDistance } from "../../../src/base/geometry/shape";
import { radiusOf } from "../../../src/might/rules/classes";
import { barriersTo } from "../../../src/might/rules/movement";
import { roughGround } from "../../../src/might/rules/terrain";
import type { Moving } from "./route-scenes";

const STEP = 0.1;
const SPAN = [-3, -2, -1, 0, 1, 2, 3];
/** Thirty-two directions, so a line at any angle is matched to 1.3%. */
const HOPS = SPAN.flatMap((x) => SPAN.map((y) => [x, y] as const)).filter(
  ([x, y]) => (x % 2 !== 0 || y % 2 !== 0) && (x % 3 !== 0 || y % 3 !== 0),
);
const LONGEST = 4 * STEP;

/** What it costs to reach points a tenth of an inch apart, by a search that shares nothing with the router. */
export function gridCosts({ state, turn }: Moving, size: number): { at: Point; cost: number }[] {
  const start = turn.fighter.at;
  const radius = radiusOf(turn.fighter);
  const walls = barriersTo(state, turn.fighter).map(({ shape }) => shape);
  const rough = roughGround(state.terrain);
  const side = Math.floor((size - radius) / STEP);
  const cells = Array.from({ length: side * side }, (_, index) => {
    const [column, row] = [index % side, Math.floor(index / side)];
    const at = { x: radius + column * STEP, y: radius + row * STEP };
    const near = walls.filter((wall) => signedDistance(wall, at) < radius + LONGEST);
    const underfoot = rough.filter((shape) => signedDistance(shape, at) < LONGEST);
    return { at, column, row, near, underfoot, cost: Infinity, done: false };
  });
  type Cell = (typeof cells)[number];
  // Every hop is longer than a bucket is wide, so the order within a bucket doesn't matter.
  const buckets: Cell[][] = [];
  const reach = (cell: Cell, from: Point, paid: number) => {
    const flat = paid + distance(from, cell.at);
    if (flat >= cell.cost || cell.near.some((wall) => sweepOverlaps(wall, from, cell.at, radius))) return;
    const cost = flat + lengthInside(cell.underfoot, from, cell.at);
    if (cost >= cell.cost) return;
    cell.cost = cost;
    (buckets[Math.floor(cost / (0.9 * STEP))] ??= []).push(cell);
  };
  for (const cell of cells) if (distance(start, cell.at) < LONGEST) reach(cell, start, 0);
  for (const bucket of buckets) {
    for (const cell of bucket ?? []) {
      if (cell.done) continue;
      cell.done = true;
      for (const [x, y] of HOPS) {
        const column = cell.column + x;
        const next = column >= 0 && column < side && cells[(cell.row + y) * side + column];
        if (next && !next.done) reach(next, cell.at, cell.cost);
      }
    }
  }
  return cells.filter(({ done }) => done);
}
