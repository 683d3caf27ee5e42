import { opponent } from "../../../base/core/side";
import { distance, towards, type Point } from "../../../base/geometry/point";
import { actionsLeft, type Turn } from "../../rules/activation";
import { radiusOf } from "../../rules/classes";
import { gapBetween, inContact, standing } from "../../rules/fighters";
import { inchesFor, type Move } from "../../rules/movement";
import { shrineReachOf, shrinesOf } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { COMPASS, FINE_COMPASS, offset } from "./compass";
import type { Forecast } from "./forecast";
import { waysFor } from "./ways";

/** Places from which the fighter reaches two shrines at once: midway, and as far to each side as can be. */
export function betweenShrines(state: State, fighter: Standing): Point[] {
  const reach = shrineReachOf(state, fighter.side) + radiusOf(fighter) - 0.01;
  const shrines = shrinesOf(state).map(({ at }) => at);
  return shrines.flatMap((one, index) =>
    shrines.slice(index + 1).flatMap((other) => {
      const apart = distance(one, other);
      if (apart > 2 * reach) return [];
      const midway = towards(one, other, apart / 2);
      const across = { x: (one.y - other.y) / apart, y: (other.x - one.x) / apart };
      const width = Math.sqrt(reach * reach - (apart * apart) / 4);
      return [0, width, -width].map((inches) => offset(midway, across, inches));
    }),
  );
}

/** Moves worth weighing, proposed from the geometry: shrines, zones, charges, firing steps and retreats. */
export function movesWorthTrying({ state, stakes }: Forecast, turn: Turn, thorough: boolean): Move[] {
  const { fighter, activation } = turn;
  const inches = inchesFor(state, turn);
  if (inches < 0.2) return [];
  const actions = actionsLeft(activation);
  const { at } = fighter;
  const radius = radiusOf(fighter);
  const way = waysFor(state, turn, thorough);
  const moves: Move[] = [];
  const tryFor = (goal: Point, limit = inches): Move | null => {
    const move = way(goal, limit);
    const end = move?.turn.fighter;
    const isNew = (other: Move): boolean =>
      end !== undefined && distance(other.turn.fighter.at, end.at) > 0.1;
    if (move && moves.every(isNew)) moves.push(move);
    return move;
  };

  if (stakes.roundsLeft > 0 || stakes.control.A + stakes.control.B > 0) {
    const edge =
      Math.min(
        shrineReachOf(state, fighter.side),
        state.options.missions === "none" ? Infinity : state.options.shrineReach,
      ) +
      radius -
      0.02;
    const shrines = shrinesOf(state).sort((one, other) => distance(at, one.at) - distance(at, other.at));
    for (const [rank, shrine] of shrines.entries()) {
      const beyond = distance(at, shrine.at) - edge;
      if (beyond > 0 && (beyond < inches || rank < 2)) tryFor(towards(shrine.at, at, edge));
      if (!thorough || beyond > inches) continue;
      for (const round of COMPASS) {
        const goal = offset(shrine.at, round, edge);
        if (distance(at, goal) < inches) tryFor(goal);
      }
    }
    for (const goal of thorough ? betweenShrines(state, fighter) : [])
      if (distance(at, goal) < inches) tryFor(goal);
  }
  for (const zone of stakes.zones) tryFor(zone.entryFor(fighter));

  const enemies = standing(state, opponent(fighter.side)).toSorted(
    (one, other) => gapBetween(fighter, one) - gapBetween(fighter, other),
  );
  const striking = inchesFor(state, turn, actions - 1);
  for (const [rank, enemy] of (activation.attacked.length > 0 ? [] : enemies).entries()) {
    if (inContact(fighter, enemy)) continue;
    const apart = radius + radiusOf(enemy) + 0.02;
    const goal = towards(enemy.at, at, apart);
    if (gapBetween(fighter, enemy) > striking) {
      if (rank < 2 && !fighter.profile.shoots) tryFor(goal);
      continue;
    }
    const move = tryFor(goal);
    if (!thorough && move && inContact(move.turn.fighter, enemy)) continue;
    const flanks = COMPASS.map((round) => offset(enemy.at, round, apart)).sort(
      (one, other) => distance(at, one) - distance(at, other),
    );
    for (const flank of flanks.slice(0, thorough ? 5 : 3)) tryFor(flank, striking);
  }

  const strides = thorough
    ? [1, 2, 3, 4, 5, 6].filter((each) => each <= actions)
    : [...new Set([1, Math.min(3, actions)])];
  for (const stride of actions === 0 ? [0] : strides) {
    const length = inchesFor(state, turn, stride);
    for (const round of thorough && stride <= 3 ? FINE_COMPASS : COMPASS)
      tryFor(offset(at, round, length), length - 1e-7);
  }
  return moves;
}

/** Moves to a ring of points close round each of these. */
export function movesNear({ state }: Forecast, turn: Turn, points: readonly Point[]): Move[] {
  if (inchesFor(state, turn) < 0.2) return [];
  const way = waysFor(state, turn, true);
  return points.flatMap((point) =>
    COMPASS.flatMap((round, index) => way(offset(point, round, index < 4 ? 0.4 : 0.9)) ?? []),
  );
}
