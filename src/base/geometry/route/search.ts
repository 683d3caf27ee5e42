import { must } from "../../core/result";
import { distance, nearestOnSegment, TOLERANCE, towards, type Point } from "../point";
import { boxHolds } from "../shape";
import { bendsIn, SLANT, type Bend } from "./bends";
import type { Wall } from "./outline";
import { isClear, legCost, type Space } from "./space";

/** The end of a way, which is found by following `from` back to the start. */
export interface Way {
  readonly at: Point;
  readonly cost: number;
  readonly from: Way | null;
}

/** A bend, with the cheapest way to it so far. */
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
interface Arrival extends Way {
  readonly source: Node;
}

/** Dijkstra's search from one start, taken only as far as the questions so far have needed. */
export interface Search {
  readonly space: Space;
  /** Cheapest first, beginning with the start. */
  readonly settled: Node[];
  readonly open: Node[];
  /** The x, y and cost of each open node, packed for the inner loop. */
  readonly packed: Float64Array;
  /** Which open node is cheapest. */
  next: number;
}

/** A bend that saves less than this is not worth making. */
const SAVING = 0.0005;
/** How far a bend may stand past a goal that lies between the ring and its wall. */
export const OVERSHOOT = 0.5;
/** Turning in to a wall at this slant is steeper than any side of a ring, and so clears the wall. */
const GLANCE = 2.4;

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

export function searchFrom(space: Space, walls: readonly Wall[], start: Point, range = Infinity): Search {
  const open = [nodeOf({ at: start, before: start, after: start, rim: false }, 0)];
  for (const bend of bendsIn(space, walls, start)) {
    if (distance(start, bend.at) < range) open.push(nodeOf(bend, Infinity));
  }
  const packed = new Float64Array(3 * open.length);
  open.forEach(({ x, y, cost }, index) => {
    packed[3 * index] = x;
    packed[3 * index + 1] = y;
    packed[3 * index + 2] = cost;
  });
  return { space, settled: [], open, packed, next: 0 };
}

/** A taut way only grazes a wall's ring, so both of the bend's neighbours lie on one side of it. */
function grazes(node: Node, dx: number, dy: number): boolean {
  return node.turnsFreely || (dx * node.backY - dy * node.backX) * (dx * node.onY - dy * node.onX) > -1e-6;
}

/** Settles the cheapest open node, if it costs less than the limit. */
export function advance(search: Search, limit: number): Node | null {
  const { space, open, packed } = search;
  const node = open[search.next];
  if (!node || node.cost >= limit) return null;
  search.settled.push(node);
  const count = open.length - 1;
  open[search.next] = must(open[count], "node");
  open.pop();
  packed.copyWithin(3 * search.next, 3 * count, 3 * count + 3);

  const { x, y, cost } = node;
  let least = Infinity;
  search.next = 0;
  for (let index = 0; index < count; index++) {
    const dx = (packed[3 * index] ?? 0) - x;
    const dy = (packed[3 * index + 1] ?? 0) - y;
    let known = packed[3 * index + 2] ?? 0;
    const room = known - cost - SAVING;
    if (grazes(node, dx, dy) && room > 0 && dx * dx + dy * dy < room * room) {
      const other = must(open[index], "node");
      const leg = grazes(other, dx, dy) ? clearCost(space, node.at, other.at) : Infinity;
      if (leg < room) {
        known = packed[3 * index + 2] = other.cost = cost + leg;
        other.from = node;
      }
    }
    if (known < least) {
      least = known;
      search.next = index;
    }
  }
  return node;
}

function clearCost(space: Space, a: Point, b: Point): number {
  return isClear(space, a, b) ? legCost(space, a, b) : Infinity;
}

/** A turn on the rim for a goal on slow ground, when it pays to run along the rim from this node first. */
function turnOffRim(space: Space, node: Node, goal: Point): Way | null {
  const dx = goal.x - node.x;
  const dy = goal.y - node.y;
  const onward = dx * node.onX + dy * node.onY > 0;
  const x = onward ? node.onX : node.backX;
  const y = onward ? node.onY : node.backY;
  const depth = onward ? x * dy - y * dx : y * dx - x * dy;
  const share = (dx * x + dy * y - depth * SLANT) / (x * x + y * y);
  if (depth <= 0 || share < 0.02 || share >= 1) return null;
  const at = { x: node.x + x * share, y: node.y + y * share };
  if (!boxHolds(space.box, at, space.radius)) return null;
  return { at, cost: node.cost + clearCost(space, node.at, at), from: node };
}

/** A turn before the node, for a goal tucked inside the ring that the way would otherwise double back to. */
function turnEarly(space: Space, { at: end, cost, from }: Node, goal: Point): Way | null {
  if (!from || distance(end, goal) > OVERSHOOT) return null;
  const foot = nearestOnSegment(goal, from.at, end);
  const back = GLANCE * distance(foot, goal);
  if (distance(foot, end) < TOLERANCE || back > OVERSHOOT / 2) return null;
  const at = back < distance(foot, from.at) ? towards(foot, from.at, back) : from.at;
  return { at, cost: cost - legCost(space, at, end), from };
}

/** The way on from a node to a free goal with no other node between, or null if something is in the way. */
export function finish(space: Space, node: Node, goal: Point): Arrival | null {
  const straight = node.cost + clearCost(space, node.at, goal);
  const turn = node.bend.rim ? turnOffRim(space, node, goal) : turnEarly(space, node, goal);
  const cost = turn ? turn.cost + clearCost(space, turn.at, goal) : Infinity;
  if (cost < straight) return { at: goal, cost, from: turn, source: node };
  return straight < Infinity ? { at: goal, cost: straight, from: node, source: node } : null;
}

/** No more than `finish` could cost for a goal so far from the node. */
export function leastCost(node: Node, length: number): number {
  return length > OVERSHOOT || node.turnsFreely ? node.cost + length : node.cost - length;
}

/** The cheapest way to a free goal, which may depend on the node that it is approached from. */
export function cheapestWay(
  search: Search,
  goalFor: (node: Node) => Point | null,
  limit = Infinity,
): Arrival | null {
  let best: Arrival | null = null;
  for (let index = 0; ; index++) {
    const node = search.settled[index] ?? advance(search, limit + OVERSHOOT);
    if (!node || node.cost >= limit + OVERSHOOT) return best;
    const goal = goalFor(node);
    if (!goal) continue;
    const dx = goal.x - node.x;
    const dy = goal.y - node.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (leastCost(node, length) >= limit || (length > 2 * OVERSHOOT && !grazes(node, dx, dy))) continue;
    const way = finish(search.space, node, goal);
    if (!way || way.cost >= limit) continue;
    best = way;
    limit = way.cost - SAVING;
  }
}
