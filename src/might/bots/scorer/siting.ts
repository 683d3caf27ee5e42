import { bestOf, type Decision } from "../../../base/core/bot";
import type { Random } from "../../../base/core/dice";
import { opponent, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { BOARD_SIZE, depthFrom, EDGES, OPPOSITE, type Edge } from "../../rules/board";
import type { Might } from "../../rules/game";
import { anySite } from "../../rules/room";
import { edgePicker, placingsLeft, planShrine, sitesFor } from "../../rules/shrines";
import type { State } from "../../rules/state";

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

/** Whether the side that is placing a shrine will pick the edge, if the room lasts. */
export function picksEdge(state: State, side: Side): boolean {
  return edgePicker(state, placingsLeft(state) % 2 === 1 ? side : opponent(side)) === side;
}

/** They may not be legal. */
export function randomSites(count: number, random: Random): Point[] {
  const inland = (): number => 1.5 + random() * (BOARD_SIZE - 3);
  return Array.from({ length: count }, () => ({ x: inland(), y: inland() }));
}

/** Whoever will pick the edge wants the board lopsided, and the other wants it level. */
export function usualSite(state: State, side: Side, random: Random): Point {
  const sign = picksEdge(state, side) ? 1 : -1;
  const tries = randomSites(60, random).filter((at) => planShrine(state, at).ok);
  const lopsided = (at: Point): number =>
    Math.max(...EDGES.map((edge) => edgeLead(state, [...state.shrines, ...sitesFor(state, at)], edge)));
  return bestOf(tries, (at) => sign * lopsided(at)) ?? anySite(state);
}

export function placeShrine(state: State, side: Side, random: Random): Decision<Might> {
  return {
    commands: [{ kind: "place-shrine", at: usualSite(state, side, random) }],
    why: [
      picksEdge(state, side)
        ? "will pick the edge, and so can gather shrines near one"
        : "will not pick the edge, and so must keep any edge from having most shrines",
    ],
  };
}
