import { seededRandom } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { diceOf } from "../../base/match/dice";
import { play, startMatch, stateOf, type Match } from "../../base/match/match";
import type { DiceMode, GameRecord } from "../../base/match/record";
import { seatsOf, type Seats } from "../../base/match/seats";
import {
  allowed,
  branchAt,
  PEOPLE,
  saveBranch,
  saveNewGame,
  starterFor,
  swapped,
  wasQuick,
  type Rematch,
} from "../../shared/session/new-game";
import { freshIdentity } from "../../shared/storage/identity";
import { FAIR_SETUP, quickCommand } from "../content/setup";
import { might, type Might } from "../rules/game";
import { withHandicapsSwapped } from "../rules/options";
import { leaderOf } from "../rules/roll-off";
import type { Setup } from "../rules/state";

export const beginGame = starterFor(might);

/** Starts and keeps a game that is set up already, with round 1's roll-off due. The set-up must be legal. */
export function beginQuickGame(
  setup: Setup = FAIR_SETUP,
  seats: Seats = PEOPLE,
  dice: DiceMode = "seeded",
): string {
  return saveNewGame(quickMatch(setup), seats, dice);
}

/** A match whose set-up `choose` has played. It is not kept. */
export function quickMatch(setup: Setup, choose = quickCommand, fresh = freshIdentity): Match<Might> {
  for (;;) {
    const identity = fresh();
    const random = seededRandom(identity.seed);
    let match = allowed(startMatch(might, setup, identity));
    while (stateOf(match).round === 0) {
      const state = stateOf(match);
      // Missions are dealt from numbers of their own, so that where the fighters stand can't depend on them (S5).
      const source = state.step.kind === "missions" ? seededRandom(fresh().seed) : random;
      match = allowed(play(might, match, choose(state, source), true));
    }
    // A tie would put another click between the players and their first activation.
    if (!opensWithTie(match)) return match;
  }
}

/** Rematch: the same lists, rules, seats and kind of dice. `swap` gives each player the other's warband. */
export function playAgain(record: GameRecord<Might>, { swap, seats = seatsOf(record) }: Rematch): string {
  const { warbands, options } = record.setup;
  const setup = swap
    ? { ...record.setup, warbands: swapped(warbands), options: withHandicapsSwapped(options) }
    : record.setup;
  const { mode } = diceOf(record);
  return wasQuick(record) ? beginQuickGame(setup, seats, mode) : allowed(beginGame(setup, seats, mode));
}

/** Restart: the board as round 1 found it, with fresh dice. Secret missions may be known by now, so they go. */
export function restartGame(match: Match<Might>): string {
  const { round, options } = stateOf(match);
  if (round === 0) return playAgain(match.record, { swap: false });
  const secret = options.missions === "competitive";
  for (;;) {
    const cut = branchAt(match, (state) => state.round > 0 || (secret && state.step.kind === "missions"));
    const begun = must(cut, "first round");
    if (!wasQuick(match.record)) return saveBranch(begun);
    const dealt = dealtAfresh(begun, match);
    if (!opensWithTie(dealt)) return saveBranch(dealt);
  }
}

/** What Restart would do now. */
export function restartWords(match: Match<Might>): string {
  const { round, options } = stateOf(match);
  if (round === 0) return "Begin the set-up again.";
  if (options.missions !== "competitive") return "The same set-up, fresh dice.";
  return wasQuick(match.record)
    ? "The same board, new secret missions, fresh dice."
    : "The same shrines and edges, then new secret missions and deployment.";
}

/** Plays the rest of a quick game's set-up as it went before, but for the missions. */
function dealtAfresh(begun: Match<Might>, before: Match<Might>): Match<Might> {
  let match = begun;
  while (stateOf(match).round === 0) {
    const { command } = must(before.moments[match.moments.length], "step of the set-up").entry;
    const next =
      command.kind === "pick-missions"
        ? quickCommand(stateOf(match), seededRandom(freshIdentity().seed))
        : command;
    match = allowed(play(might, match, next, true));
  }
  return match;
}

function opensWithTie(match: Match<Might>): boolean {
  const { step } = stateOf(allowed(play(might, match, { kind: "roll-off" })));
  return step.kind === "roll-off" && leaderOf(step.dice) === null;
}
