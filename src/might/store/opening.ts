import { stateOf, type Match } from "../../base/match/match";
import { wasQuick } from "../../shared/session/new-game";
import type { Might } from "../rules/game";
import { leaderOf } from "../rules/roll-off";
import type { State } from "../rules/state";

/** Whether the first roll is still to come. */
export function isFresh({ round, step }: State): boolean {
  return round <= 1 && step.kind === "roll-off-due";
}

/**
 * The first roll-off of a game that was set up for the players, won and as it fell. It may be a newcomer's first
 * choice, so the table leads with playing on, and keeps Fate one press away.
 */
export function isOpeningRollOff(match: Match<Might>): boolean {
  const { round, step } = stateOf(match);
  return (
    round === 1 &&
    step.kind === "roll-off" &&
    leaderOf(step.dice) !== null &&
    Object.values(step.dice).every(({ raises, rerolled }) => raises === 0 && !rerolled) &&
    wasQuick(match.record)
  );
}
