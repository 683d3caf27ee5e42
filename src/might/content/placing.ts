import { pick, type Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { distance, type Point } from "../../base/geometry/point";
import { overlaps } from "../../base/geometry/shape";
import { BOARD_SIZE, EDGES, fromEdge, OPPOSITE, type Edge } from "../rules/board";
import { radiusOf } from "../rules/classes";
import { gapBetween, gapTo, standing, withFighter } from "../rules/fighters";
import { DEFAULT_OPTIONS } from "../rules/options";
import { anySite, roomToDeploy } from "../rules/room";
import { planPlace, undeployed } from "../rules/set-up";
import { holdersOf, planShrine, reaches, shrinesOf } from "../rules/shrines";
import type { Fighter, Standing, State } from "../rules/state";
import { impassableAt, roughGround } from "../rules/terrain";
import { turned } from "./symmetry";

const STEP = 0.5;

function steps(from: number, to: number): number[] {
  return Array.from({ length: Math.floor((to - from) / STEP) + 1 }, (_, n) => from + n * STEP);
}

function cheapestFirst<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ item }) => item);
}

/** Far enough apart that no fighter reaches two shrines, and no further, so that all are fought over. */
const GOOD_SPACING = 9;
const INLAND = steps(DEFAULT_OPTIONS.shrineReach, BOARD_SIZE - DEFAULT_OPTIONS.shrineReach);
const SHRINE_SPOTS: readonly Point[] = INLAND.flatMap((x) => INLAND.map((y) => ({ x, y })));

/** A legal place for the next shrine. It answers those already placed, so that no edge is favoured. */
export function shrineFor(state: State, random: Random): Point {
  const placed = state.shrines.slice(1).reverse();
  const answers = [2, 1].flatMap((quarters) => placed.map((at) => turned(at, quarters)));
  const spread = cheapestFirst(SHRINE_SPOTS, (at) => {
    const nearest = Math.min(...state.shrines.map((shrine) => distance(shrine, at)));
    const cramped = impassableAt(state.terrain, at, 1) ? 3 : 0;
    return Math.abs(nearest - GOOD_SPACING) + cramped + 2 * random();
  });
  const legal = (at: Point): boolean => planShrine(state, at).ok;
  return [...answers, ...spread].find(legal) ?? anySite(state);
}

/** The edge with the most shrines in reach of its zone, set against those that it leaves the opponent. */
export function edgeFor(state: State, random: Random): Edge {
  const inReach = (edge: Edge): number =>
    state.shrines.filter(
      (at) =>
        distance(at, fromEdge(edge, alongEdge(edge, at), 0)) <=
        state.options.deployDepth + state.options.shrineReach,
    ).length;
  const lead = (edge: Edge): number => inReach(edge) - inReach(OPPOSITE[edge]);
  const best = Math.max(...EDGES.map(lead));
  return pick(
    EDGES.filter((edge) => lead(edge) === best),
    random,
  );
}

function alongEdge(edge: Edge, at: Point): number {
  return edge === "north" || edge === "south" ? at.x : at.y;
}

/** A legal place for every fighter of the side, wherever any of them stands now. */
export function deploymentFor(state: State, side: Side, random: Random): Record<string, Point> {
  const edge = must(state.edges, "edges")[side];
  const fighters = state.fighters.filter((fighter) => fighter.side === side);
  const cleared = fighters.map((fighter) => ({ ...fighter, at: null })).reduce(withFighter, state);
  const lined = formLine(holdShrines(cleared, side, edge), side, edge, random);
  return placesOf(lined ? standing(lined, side) : packed(state, fighters, edge));
}

/** The whole side spread evenly along the front of its zone, in the order listed. */
export function frontLine(state: State, side: Side): Record<string, Point> {
  const edge = must(state.edges, "edges")[side];
  const fighters = state.fighters.filter((fighter) => fighter.side === side);
  let position = fighters.map((fighter) => ({ ...fighter, at: null })).reduce(withFighter, state);
  for (const [rank, fighter] of fighters.entries()) {
    const goal = fromEdge(
      edge,
      (BOARD_SIZE * (rank + 0.5)) / fighters.length,
      state.options.deployDepth - radiusOf(fighter),
    );
    const legal = (at: Point): boolean => planPlace(position, { ...fighter, at }).ok;
    const at = legal(goal)
      ? goal
      : cheapestFirst(spotsFor(state, fighter, edge), (each) => distance(each, goal)).find(legal);
    if (!at) return placesOf(packed(state, fighters, edge));
    position = withFighter(position, { ...fighter, at });
  }
  return placesOf(standing(position, side));
}

function placesOf(placed: readonly Standing[]): Record<string, Point> {
  return Object.fromEntries(placed.map(({ id, at }) => [id, at]));
}

/** Posts the weakest fighters by the shrines that will pay in round 1, as far forward as can be. */
function holdShrines(state: State, side: Side, edge: Edge): State {
  return shrinesOf(state).reduce((position, shrine) => {
    const weakest = strongestFirst(position, side).at(-1);
    if (!weakest || holdersOf(position, shrine).includes(side)) return position;
    const { profile } = weakest;
    const spots = spotsFor(state, weakest, edge).filter((at) =>
      reaches(position, { side, profile, at }, shrine),
    );
    const post = bestSpot(
      position,
      weakest,
      spots,
      fromEdge(edge, alongEdge(edge, shrine.at), state.options.deployDepth),
    );
    return post ? withFighter(position, post) : position;
  }, state);
}

const FRONTAGE = 18;
const WIDEST_FILE = 3;

/** Spreads the rest along the front, the strongest in the middle. Null if one of them finds no place. */
function formLine(state: State, side: Side, edge: Edge, random: Random): State | null {
  const line = strongestFirst(state, side);
  const file = Math.min(WIDEST_FILE, FRONTAGE / line.length);
  const first = random() < 0.5 ? 1 : -1;
  let position = state;
  for (const [rank, fighter] of line.entries()) {
    const outward = (rank % 2 === 0 ? first : -first) * (Math.floor(rank / 2) + 0.5);
    const along = BOARD_SIZE / 2 + outward * file + random() - 0.5;
    const spot = bestSpot(
      position,
      fighter,
      spotsFor(state, fighter, edge),
      fromEdge(edge, along, state.options.deployDepth),
    );
    if (!spot) return null;
    position = withFighter(position, spot);
  }
  return position;
}

function strongestFirst(state: State, side: Side): Fighter[] {
  return undeployed(state, side).sort((one, other) => other.might - one.might);
}

const lattices = new Map<string, readonly Point[]>();
const MAX_LATTICES = 64;

/** Every place in the strip, half an inch apart, that the fighter's base could have. */
function spotsFor({ options }: State, fighter: Fighter, edge: Edge): readonly Point[] {
  const radius = radiusOf(fighter);
  const key = `${edge} ${radius} ${options.deployDepth}`;
  if (lattices.size > MAX_LATTICES) lattices.clear();
  const depths = steps(radius, options.deployDepth - radius);
  const spots =
    lattices.get(key) ??
    steps(radius, BOARD_SIZE - radius).flatMap((along) =>
      depths.map((depth) => fromEdge(edge, along, depth)),
    );
  lattices.set(key, spots);
  return spots;
}

const ELBOW_ROOM = 0.7;

/** The legal spot nearest the goal, but worth a few inches' walk to be neither hemmed in nor bogged down. */
function bestSpot(
  state: State,
  fighter: Fighter,
  spots: readonly Point[],
  goal: Point,
): Standing | undefined {
  const others = standing(state);
  const rough = roughGround(state.terrain);
  const penaltyAt = (spot: Standing): number => {
    // A base may stand on a shrine, but would hide it.
    const crowded =
      others.some((other) => gapBetween(spot, other) < ELBOW_ROOM) ||
      state.shrines.some((shrine) => gapTo(spot, shrine) < ELBOW_ROOM);
    const walled = impassableAt(state.terrain, spot.at, radiusOf(spot) + ELBOW_ROOM);
    const bogged = rough.some((shape) => overlaps(shape, spot.at, 0));
    return (crowded ? 4 : 0) + (walled ? 1.5 : 0) + (bogged ? 1 : 0);
  };
  let best: Standing | undefined;
  let least = Infinity;
  // The near ones first, so that most of the rest are too far to need weighing.
  for (const near of [true, false]) {
    for (const at of spots) {
      const walk = distance(at, goal);
      if (walk < 1.5 !== near || walk >= least) continue;
      const spot = { ...fighter, at };
      const cost = walk + penaltyAt(spot);
      if (cost < least && planPlace(state, spot).ok) [best, least] = [spot, cost];
    }
  }
  return best;
}

/** The packing that set-up has checked. */
function packed(state: State, fighters: readonly Fighter[], edge: Edge): Standing[] {
  const largestFirst = fighters.toSorted((one, other) => radiusOf(other) - radiusOf(one));
  const places = must(
    roomToDeploy(state.terrain, edge, fighters.map(radiusOf), state.options),
    "room to deploy",
  );
  return largestFirst.map((fighter, n) => ({ ...fighter, at: must(places[n], "place") }));
}
