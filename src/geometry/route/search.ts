import { distance, type Point } from "../point";
import { bendsIn, SLANT, type Bend } from "./bends";
import type { Wall } from "./outline";
import { isClear, isFree, legCost, slowLength, type Space } from "./space";

/** The end of a way, which is found by following `from` back to the start. */
export interface Way {
  readonly at: Point;
  readonly cost: number;
  readonly from: Way | null;
}

/** A bend, with the cheapest way to it so far. Its numbers are laid flat for the search's inner loop. */
export interface Node extends Way, Point {
  cost: number;
  from: Node | null;
  readonly bend: Bend;
  readonly backX: number;
  readonly backY: number;
  readonly onX: number;
  readonly onY: number;
  readonly turnsFreely: boolean;
}

/** A way to a goal, with the last node that it passes. */
export interface Arrival extends Way {
  readonly source: Node;
}

/** Dijkstra's search from one start, taken only as far as the questions so far have needed. */
export interface Search {
  readonly space: Space;
  /** Cheapest first, beginning with the start. */
  readonly settled: Node[];
  readonly open: Node[];
}

/** A bend that saves less than this is not worth making. */
const SAVING = 0.0005;
/** A goal as close as this to a bend may be inside its ring, where no tangent leads. */
const CLOSE = 1;

function nodeOf(bend: Bend, cost: number): Node {
  const { at, before, after } = bend;
  return {
    x: at.x,
    y: at.y,
    at,
    cost,
    from: null,
    bend,
    backX: before.x - at.x,
    backY: before.y - at.y,
    onX: after.x - at.x,
    onY: after.y - at.y,
    turnsFreely: bend.rim || before === at,
  };
}

export function searchFrom(space: Space, walls: readonly Wall[], start: Point): Search {
  const bends = bendsIn(space, walls, start).map((bend) => nodeOf(bend, Infinity));
  const root = nodeOf({ at: start, before: start, after: start, rim: false }, 0);
  return { space, settled: [], open: [...bends, root] };
}

/** A taut way only grazes a wall's ring, so both of the bend's neighbours lie on one side of it. */
function grazes(node: Node, dx: number, dy: number): boolean {
  return node.turnsFreely || (dx * node.backY - dy * node.backX) * (dx * node.onY - dy * node.onX) > -1e-6;
}

/** Settles the next node if it costs less than the limit. The cheapest open node is kept last. */
export function advance({ space, settled, open }: Search, limit: number): Node | null {
  const node = open.at(-1);
  if (!node || node.cost >= limit) return null;
  open.pop();
  settled.push(node);
  let cheapest: Node | null = null;
  for (const next of open) {
    const dx = next.x - node.x;
    const dy = next.y - node.y;
    const room = next.cost - node.cost - SAVING;
    if (room > 0 && dx * dx + dy * dy < room * room && grazes(node, dx, dy) && grazes(next, dx, dy)) {
      const cost = legWithin(space, node.at, next.at, room);
      if (cost < room) {
        next.cost = node.cost + cost;
        next.from = node;
      }
    }
    if (!cheapest || next.cost < cheapest.cost) cheapest = next;
  }
  const last = open.at(-1);
  if (cheapest && last) {
    open[open.indexOf(cheapest)] = last;
    open[open.length - 1] = cheapest;
  }
  return node;
}

/** The cost of a leg that is clear and cheaper than the limit; otherwise Infinity. */
function legWithin(space: Space, a: Point, b: Point, limit: number): number {
  if (!isClear(space, a, b)) return Infinity;
  const cost = distance(a, b) + slowLength(space, a, b);
  return cost < limit ? cost : Infinity;
}

/** Where to turn in for a goal on slow ground, when it pays to run along the rim from this node first. */
function turnIn(node: Node, goal: Point): Point | null {
  if (!node.bend.rim) return null;
  const dx = goal.x - node.x;
  const dy = goal.y - node.y;
  const onward = dx * node.onX + dy * node.onY > 0;
  const x = onward ? node.onX : node.backX;
  const y = onward ? node.onY : node.backY;
  const depth = onward ? x * dy - y * dx : y * dx - x * dy;
  const share = (dx * x + dy * y - depth * SLANT) / (x * x + y * y);
  return depth > 0 && share > 0.02 && share < 1 ? { x: node.x + x * share, y: node.y + y * share } : null;
}

/** The way on from a node to the goal with no other bend between, if it costs less than the limit. */
export function finish(space: Space, node: Node, goal: Point, limit: number): Arrival | null {
  const turn = turnIn(node, goal);
  if (turn && isFree(space, turn)) {
    const from = { at: turn, cost: node.cost + legWithin(space, node.at, turn, Infinity), from: node };
    const cost = from.cost + legWithin(space, turn, goal, Infinity);
    if (cost < limit && cost < node.cost + legCost(space, node.at, goal))
      return { at: goal, cost, from, source: node };
  }
  const cost = node.cost + legWithin(space, node.at, goal, Infinity);
  return cost < limit ? { at: goal, cost, from: node, source: node } : null;
}

/** The cheapest way to a free goal, which may depend on the node that it is approached from. */
export function cheapestWay(
  search: Search,
  goalFor: (node: Node) => Point | null,
  limit = Infinity,
): Arrival | null {
  let best: Arrival | null = null;
  for (let index = 0; ; index++) {
    const node = search.settled[index] ?? advance(search, limit);
    if (!node || node.cost >= limit) return best;
    const goal = goalFor(node);
    if (!goal) continue;
    const dx = goal.x - node.x;
    const dy = goal.y - node.y;
    const squared = dx * dx + dy * dy;
    const room = limit - node.cost;
    if (squared >= room * room || (squared > CLOSE * CLOSE && !grazes(node, dx, dy))) continue;
    const way = finish(search.space, node, goal, limit);
    if (!way) continue;
    best = way;
    limit = way.cost - SAVING;
  }
}
