import { seededRandom } from "../../base/core/dice";
import { diceOf } from "../../base/match/dice";
import { play, startMatch, stateOf, type Match } from "../../base/match/match";
import type { DiceMode, GameRecord } from "../../base/match/record";
import { seatsOf, type Seats } from "../../base/match/seats";
import { allowed, PEOPLE, saveNewGame, starterFor, swapped, wasQuick } from "../../shared/session/new-game";
import { freshIdentity } from "../../shared/storage/identity";
import { QUICK_SETUP, quickCommand } from "../content/setup";
import { might, type Might } from "../rules/game";
import { leaderOf } from "../rules/roll-off";
import type { Setup } from "../rules/state";

export const beginGame = starterFor(might);

/** Starts and keeps a game that is set up already, with round 1's roll-off due. The set-up must be legal. */
export function beginQuickGame(
  setup: Setup = QUICK_SETUP,
  seats: Seats = PEOPLE,
  dice: DiceMode = "seeded",
): string {
  return saveNewGame(quickMatch(setup), seats, dice);
}

/** A match whose set-up `choose` has played. It is not kept. */
export function quickMatch(setup: Setup, choose = quickCommand): Match<Might> {
  for (;;) {
    const identity = freshIdentity();
    const random = seededRandom(identity.seed);
    let match = allowed(startMatch(might, setup, identity));
    while (stateOf(match).round === 0) {
      const state = stateOf(match);
      // Missions are dealt from numbers of their own, so that where the fighters stand can't depend on them (S5).
      const source = state.step.kind === "missions" ? seededRandom(freshIdentity().seed) : random;
      match = allowed(play(might, match, choose(state, source), true));
    }
    // A tie would put another click between the players and their first activation.
    if (!opensWithTie(match)) return match;
  }
}

/** Restart and Rematch: the same set-up, seats and kind of dice. `swap` gives each player the other's warband. */
export function playAgain(record: GameRecord<Might>, { swap }: { readonly swap: boolean }): string {
  const setup = swap ? { ...record.setup, warbands: swapped(record.setup.warbands) } : record.setup;
  const seats = seatsOf(record);
  const { mode } = diceOf(record);
  return wasQuick(record) ? beginQuickGame(setup, seats, mode) : allowed(beginGame(setup, seats, mode));
}

function opensWithTie(match: Match<Might>): boolean {
  const { step } = stateOf(allowed(play(might, match, { kind: "roll-off" })));
  return step.kind === "roll-off" && leaderOf(step.dice) === null;
}
