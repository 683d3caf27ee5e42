import { must } from "../../core/result";
import { between, distance, TOLERANCE, type Point } from "../point";
import { boxHolds, signedDistance } from "../shape";
import type { Field } from "./field";
import { pointOf } from "./lattice";
import { cheapestWay, finish } from "./search";
import { legCost } from "./space";

/** How far past its limit an outline may stray before it is drawn in. */
const SLACK = 0.04;
/** Enough to find a jump in cost between two points of the grid to about a hundredth of an inch. */
const HALVINGS = 4;

/** Where a line from a point of the grid to its blocked neighbour meets the wall, as a share of the line. */
function wallShare({ space }: Field, inner: Point, outer: Point): number {
  if (!boxHolds(space.box, outer, space.radius)) return 0;
  let share = 1;
  for (const { x, y, reach, shape } of space.walls) {
    if (Math.abs(x - outer.x) > reach || Math.abs(y - outer.y) > reach) continue;
    const depth = space.radius - signedDistance(shape, outer);
    if (depth <= 0) continue;
    const gap = Math.max(0, signedDistance(shape, inner) - space.radius);
    share = Math.min(share, gap / (gap + depth));
  }
  return share;
}

/** Where the outline crosses from a point within the limit to its neighbour beyond. */
function crossing(field: Field, limit: number, inside: number, outside: number): Point {
  const { space, lattice, search, costs, sources } = field;
  const inner = pointOf(lattice, inside);
  const outer = pointOf(lattice, outside);
  const cost = must(costs[inside], "cost");
  const share = lattice.blocked[outside] === 1 ? wallShare(field, inner, outer) : 1;
  if (cost + 2 * lattice.step * share <= limit) return between(inner, outer, share);
  const source = must(sources[inside], "source");
  const spare = limit - cost;
  // Costs jump across a thin wall and crease where two ways meet, so only one bend's are blended.
  const shared = sources[outside] === source;
  const rise = shared
    ? must(costs[outside], "cost") - cost
    : legCost(space, source.at, outer) - legCost(space, source.at, inner);
  let far = Math.min(share, spare / Math.max(rise, TOLERANCE));
  const guess = between(inner, outer, far);
  if (shared && Math.abs(rise - distance(source.at, outer) + distance(source.at, inner)) < SLACK)
    return guess;
  const holdsGood = (at: Point): boolean =>
    [source, sources[outside]].some(
      (node) => node && (finish(space, node, at)?.cost ?? Infinity) <= limit + SLACK,
    ) || cheapestWay(search, () => at, limit + SLACK) !== null;
  if (holdsGood(guess)) return guess;
  let near = 0;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (near + far) / 2;
    if (holdsGood(between(inner, outer, middle))) near = middle;
    else far = middle;
  }
  return between(inner, outer, near);
}

/** The closed outlines, to be filled even-odd, of all that costs no more than the limit. */
export function contoursOf(field: Field, limit: number): Point[][] {
  const { costs, lattice } = field;
  const { columns } = lattice;
  const holds = (cell: number): boolean => (costs[cell] ?? Infinity) <= limit;
  const traced = new Uint8Array(costs.length);
  const outlines: Point[][] = [];
  for (let first = columns; first < costs.length - columns; first++) {
    if ((costs[first] ?? 0) > limit || holds(first - 1) || traced[first] === 1) continue;
    // Walks with one foot in and one out, until it is back where it began.
    const outline: Point[] = [];
    let cell = first;
    let out = -1;
    do {
      if (out === -1) traced[cell] = 1;
      outline.push(crossing(field, limit, cell, cell + out));
      const ahead = Math.abs(out) === 1 ? out * columns : -out / columns;
      if (!holds(cell + ahead)) out = ahead;
      else if (!holds(cell + ahead + out)) cell += ahead;
      else [cell, out] = [cell + ahead + out, -ahead];
    } while (cell !== first || out !== -1);
    outlines.push(outline);
  }
  return outlines;
}
