import { bestOf, type Decision } from "../../base/core/bot";
import type { Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import { distance, type Point } from "../../base/geometry/point";
import { BOARD_SIZE, CENTRE, depthFrom, EDGES, OPPOSITE, type Edge } from "../rules/board";
import { SMALL_BASE } from "../rules/classes";
import type { Might } from "../rules/game";
import { anySite } from "../rules/room";
import { edgePicker, placingsLeft, planShrine, SHRINE_SPACING, sitesFor } from "../rules/shrines";
import type { State } from "../rules/state";
import { FINE_COMPASS, offset } from "./compass";

/** A shrine within reach of the zone pays from round 1, and is hard to take away. */
function homeValue({ options }: State, edge: Edge, at: Point): number {
  const beyond = depthFrom(edge, at) - options.deployDepth - options.shrineReach;
  return beyond <= 0 ? 1 : Math.max(0, 0.6 - beyond / 12);
}

function edgeLead(state: State, shrines: readonly Point[], edge: Edge): number {
  return shrines.reduce(
    (sum, at) => sum + homeValue(state, edge, at) - homeValue(state, OPPOSITE[edge], at),
    0,
  );
}

/** In shrines: what a site is worth to its placer beyond being on the right side of the board. */
function finerPoints(state: State, at: Point, picks: boolean): number {
  const picked = must(
    bestOf(EDGES, (edge) => edgeLead(state, [...state.shrines, ...sitesFor(state, at)], edge)),
    "edge",
  );
  const own = picks ? picked : OPPOSITE[picked];
  const { shrineReach } = state.options;
  const heldWith = (other: Point): boolean => distance(other, at) < 2 * (shrineReach + SMALL_BASE) - 0.2;
  const paired = state.shrines.filter(
    (other) => heldWith(other) && homeValue(state, own, other) === 1,
  ).length;
  // The side with fewer shrines at home must fight for the centre, and can then hold this one too.
  const central = !picks && heldWith(CENTRE);
  return 0.1 * paired + 0.3 * Number(central) - 0.011 * depthFrom(own, at);
}

/** Whoever will pick the edge wants the board lopsided, and the other wants it level. */
export function placeShrine(state: State, side: Side, random: Random, thorough: boolean): Decision<Might> {
  const picks = edgePicker(state, placingsLeft(state) % 2 === 1 ? side : opponent(side)) === side;
  const inland = (): number => 1.5 + random() * (BOARD_SIZE - 3);
  const legal = (at: Point): boolean => planShrine(state, at).ok;
  const beside = (shrine: Point): Point[] =>
    FINE_COMPASS.map((way) => offset(shrine, way, SHRINE_SPACING + 0.03));
  const tries = Array.from({ length: thorough ? 250 : 60 }, () => ({ x: inland(), y: inland() }))
    .concat(thorough ? state.shrines.flatMap(beside) : [])
    .filter(legal);
  const lopsided = (at: Point): number =>
    Math.max(...EDGES.map((edge) => edgeLead(state, [...state.shrines, ...sitesFor(state, at)], edge)));
  const valueOf = (at: Point): number =>
    (picks ? 1 : -1) * lopsided(at) + (thorough ? finerPoints(state, at, picks) : 0);
  const at = bestOf(tries, valueOf) ?? anySite(state);
  return {
    commands: [{ kind: "place-shrine", at }],
    why: [
      picks
        ? "will pick the edge, and so can gather shrines near one"
        : "will not pick the edge, and so must keep any edge from having most shrines",
    ],
  };
}
