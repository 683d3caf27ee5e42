import { opponent, SIDES } from "../../../base/core/side";
import { OBSCURED_BONUS, oddsOf } from "../../rules/attack";
import { standing } from "../../rules/figures";
import { terrainAt } from "../../rules/map";
import { squaresBetween, type Square } from "../../rules/square";
import { earnsPoint } from "../../rules/turns";
import type { Attack, Standing, State } from "../../rules/types";
import { stepsToObjective, type StepsTo } from "./ground";

// Everything is valued in the points that it should bring by the end of the game.

/** The most game turns that it is worth counting on. */
const HORIZON = 5;
/** The points a game turn that a figure's attacks are worth, before and for each point of its attack. */
const FIGHTING = { base: 0.05, attack: 0.03 };
/** The share of a scoring square's worth that is lost for each move needed to reach it. */
const MOVE_COST = 0.55;
/** The share of a kill that wounds are worth, life for life. */
const WOUNDS = 0.55;
/** How likely an enemy is to choose this figure, if it is in range already or only after a move. */
const REPLY = { inRange: 0.15, afterMove: 0.08 };

export interface Stakes {
  /** The game turns likely to be scored after this one. */
  readonly later: number;
  readonly stepsTo: StepsTo;
}

export function stakesOf(state: State): Stakes {
  const { options, points, round } = state;
  const ends = SIDES.map((side) => {
    const holders = standing(state, side).filter(({ at }) => earnsPoint(state, at)).length;
    return (options.target - points[side] - holders) / (holders + 1);
  });
  // Even a game that looks decided may go on, unless the turn limit stops it.
  const later = Math.min(HORIZON, options.turnLimit - round, Math.max(0.4, Math.min(...ends) + 0.5));
  return { later, stepsTo: stepsToObjective(state) };
}

export function groundWorth(
  state: State,
  { later, stepsTo }: Stakes,
  { speed }: Standing,
  at: Square,
): number {
  if (earnsPoint(state, at)) return 1 + later;
  const moves = stepsTo(at) / speed;
  if (!Number.isFinite(moves)) return 0;
  // Activations are scarcer than figures, so each one needed is dear. Stragglers wait their turn.
  const needed = 0.8 * Math.ceil(moves) + 0.2 * moves;
  return later * (1 - MOVE_COST * Math.min(needed, 1 + needed / 2));
}

export function figureWorth(state: State, stakes: Stakes, figure: Standing, at: Square): number {
  const fighting = FIGHTING.base + FIGHTING.attack * Math.min(figure.attack, 10);
  return Math.max(0, groundWorth(state, stakes, figure, at)) + fighting * (stakes.later + 0.5);
}

type Odds = Pick<Attack, "attack" | "defence" | "obscured" | "targetLife">;

const shares = new Map<number, Map<number, number>>();

/** The share of its target's worth that an attack should take, by the exact odds. */
export function shareOf({ attack, defence, obscured, targetLife }: Odds): number {
  const edge = attack - defence - (obscured ? OBSCURED_BONUS : 0);
  let byLife = shares.get(edge);
  if (!byLife) shares.set(edge, (byLife = new Map<number, number>()));
  let share = byLife.get(targetLife);
  if (share === undefined) {
    share = oddsOf({ attacker: "", target: "", distance: 1, attack, defence, obscured, targetLife }).reduce(
      (sum, { damage, chance }) =>
        sum + chance * (damage === targetLife ? 1 : (WOUNDS * damage) / targetLife),
      0,
    );
    byLife.set(targetLife, share);
  }
  return share;
}

/** The share of its worth that a figure should lose on a square. A guess from distance and cover, for speed. */
export function riskAt(state: State, enemies: readonly Standing[], figure: Standing, at: Square): number {
  const obscured = terrainAt(state.map, at) === "cover";
  let risk = 0;
  for (const { at: from, range, speed, attack } of enemies) {
    const distance = squaresBetween(from, at);
    if (distance > range + speed) continue;
    const share = shareOf({ attack, defence: figure.defence, obscured, targetLife: figure.life });
    risk += share * (distance <= range ? REPLY.inRange : REPLY.afterMove);
  }
  return risk / (1 + risk);
}

/** What a square would earn the figure, less what it would risk there. */
export function placeWorth(state: State, stakes: Stakes, figure: Standing): (at: Square) => number {
  const enemies = standing(state, opponent(figure.side));
  return (at) =>
    groundWorth(state, stakes, figure, at) -
    figureWorth(state, stakes, figure, at) * riskAt(state, enemies, figure, at);
}
