import type { Point } from "../point";
import { cellsRound, latticeOver, pointOf, type Lattice } from "./lattice";
import { wallsOf } from "./outline";
import {
  advance,
  cheapestWay,
  finish,
  leastCost,
  OVERSHOOT,
  searchFrom,
  type Node,
  type Search,
} from "./search";
import { spaceAlong, type Space } from "./space";

/** The cheapest cost from one start to each point of a grid, up to a limit. */
export interface Field {
  readonly space: Space;
  readonly lattice: Lattice;
  readonly search: Search;
  /** Infinity where the disc can't go, and from a little past the limit. */
  readonly costs: Float64Array;
  /** The last bend on the way to each point. */
  readonly sources: readonly (Node | undefined)[];
}

/** The side of a tile, in cells. All the legs from one bend to one tile pass the same few shapes. */
const TILE = 8;

/** Those shapes for one bend, linked to the same for the tile's other bends. */
interface View {
  readonly node: Node;
  readonly space: Space;
  readonly other: View | undefined;
}

/**
 * Asking the search about every point would be slow. Neighbouring points nearly always share their
 * last bend, so each point offers its own to its neighbours, cheapest first, and they cost it exactly.
 */
export function fieldFrom(whole: Space, start: Point, limit: number): Field {
  const range = limit + 2 * OVERSHOOT;
  const space = spaceAlong(whole, start, start, range);
  const lattice = latticeOver(space);
  const { columns, blocked, step } = lattice;
  const search = searchFrom(space, wallsOf(space), start, range);
  const costs = new Float64Array(blocked.length).fill(Infinity);
  const sources = new Array<Node | undefined>(blocked.length).fill(undefined);
  const offered = sources.slice();
  const passedOn = sources.slice();
  const doubted = new Uint8Array(blocked.length);
  const queue = Array.from({ length: Math.ceil(limit / step) + 5 }, (): number[] => []);
  const horizon = limit + 2 * step;
  const views = new Array<View | undefined>(blocked.length).fill(undefined);
  let now = 0;

  function viewFrom(node: Node, cell: number): Space {
    const row = Math.floor(cell / columns);
    const tile = cell - (row % TILE) * columns - ((cell - row * columns) % TILE);
    for (let view = views[tile]; view; view = view.other) if (view.node === node) return view.space;
    const { x, y } = pointOf(lattice, tile);
    const half = ((TILE - 1) * step) / 2;
    const seen = spaceAlong(space, node.at, { x: x + half, y: y + half }, half * Math.SQRT2);
    views[tile] = { node, space: seen, other: views[tile] };
    return seen;
  }

  function record(cell: number, cost: number, source: Node): void {
    costs[cell] = cost;
    sources[cell] = source;
    if (cost < horizon) queue[Math.max(now, Math.floor(cost / step))]?.push(cell);
  }

  function offer(cell: number, source: Node): void {
    if (blocked[cell] === 1 || offered[cell] === source || sources[cell] === source) return;
    offered[cell] = source;
    const at = pointOf(lattice, cell);
    for (let node: Node | null = source; node; node = mayCutOut(node, at) ? node.from : null) {
      const dx = at.x - node.x;
      const dy = at.y - node.y;
      const best = costs[cell] ?? 0;
      const length = Math.sqrt(dx * dx + dy * dy);
      if (sources[cell] === node || leastCost(node, length) >= best) continue;
      const view = viewFrom(node, cell);
      const open = view.walls.length + view.slow.length === 0 && length > OVERSHOOT;
      const cost = open ? node.cost + length : (finish(view, node, at)?.cost ?? Infinity);
      if (cost < best) record(cell, cost, node);
      else if (cost < Infinity) break;
    }
    if (sources[cell] || doubted[cell] === 1) return;
    // In the bend's shadow. If no other neighbour does better soon, the search is asked.
    doubted[cell] = 1;
    queue[now + 2]?.push(cell);
  }

  function offerRound(cell: number, source: Node): void {
    offer(cell - 1, source);
    offer(cell + 1, source);
    offer(cell - columns, source);
    offer(cell + columns, source);
  }

  function ask(cell: number): void {
    const at = pointOf(lattice, cell);
    const way = cheapestWay(search, () => at, horizon);
    if (way) record(cell, way.cost, way.source);
  }

  for (let node = advance(search, horizon); node; node = advance(search, horizon)) {
    now = Math.floor(node.cost / step);
    for (const cell of cellsRound(lattice, node)) {
      offer(cell, node);
      // A bend on a rim may serve only a patch of slow ground some way along from it.
      if (node.bend.rim && blocked[cell] === 0) offerRound(cell, node);
    }
  }
  for (now = 0; now < queue.length; now++) {
    for (const cell of queue[now] ?? []) {
      const source = sources[cell];
      if (!source) ask(cell);
      if (!source || passedOn[cell] === source) continue;
      passedOn[cell] = source;
      offerRound(cell, source);
    }
  }
  return { space, lattice, search, costs, sources };
}

/** Whether a way to the point might do better without this bend: it would turn away from the wall. */
function mayCutOut(node: Node, { x, y }: Point): boolean {
  if (!node.from || node.turnsFreely) return true;
  const inX = node.x - node.from.x;
  const inY = node.y - node.from.y;
  const wall = inX * (node.backY + node.onY) - inY * (node.backX + node.onX);
  return wall * (inX * (y - node.y) - inY * (x - node.x)) <= 0;
}
