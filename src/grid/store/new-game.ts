import { seededRandom } from "../../base/core/dice";
import { SIDES } from "../../base/core/side";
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
import { deploymentFor } from "../content/placing";
import { GRID_SETUP } from "../content/setup";
import { grid, type Grid } from "../rules/game";
import type { Setup } from "../rules/types";

export const beginGridGame = starterFor(grid);

/** Starts and keeps a game with both sides deployed, and the first roll-off due. The set-up must be legal. */
export function beginQuickGridGame(
  setup: Setup = GRID_SETUP,
  seats: Seats = PEOPLE,
  dice: DiceMode = "seeded",
): string {
  return saveNewGame(quickGridMatch(setup), seats, dice);
}

/** A match with both sides deployed. It is not kept. */
export function quickGridMatch(setup: Setup, fresh = freshIdentity): Match<Grid> {
  for (;;) {
    const identity = fresh();
    const random = seededRandom(identity.seed);
    let match = allowed(startMatch(grid, setup, identity));
    for (const side of SIDES) {
      const places = deploymentFor(stateOf(match), side, random);
      match = allowed(play(grid, match, { kind: "deploy", places }, true));
      match = allowed(play(grid, match, { kind: "confirm-deployment" }, true));
    }
    // A tie would put another click between the players and their first activation.
    if (!opensWithTie(match)) return match;
  }
}

/** Rematch: the same lists, rules, seats and kind of dice. `swap` gives each player the other's force. */
export function playGridAgain(
  record: GameRecord<Grid>,
  { swap, seats: asked = seatsOf(record) }: Rematch,
): string {
  const exchanged = { ...record.setup, forces: swapped(record.setup.forces) };
  // On a lopsided map a force may not fit the other side's rows, so there the players change sides instead.
  const changeSides = swap && !grid.start(exchanged).ok;
  const moved = { ...record.setup, players: swapped(record.setup.players) };
  const setup = changeSides ? moved : swap ? exchanged : record.setup;
  const seats = changeSides ? swapped(asked) : asked;
  const { mode } = diceOf(record);
  return wasQuick(record)
    ? beginQuickGridGame(setup, seats, mode)
    : allowed(beginGridGame(setup, seats, mode));
}

/** Restart: the board as both sides deployed it, with fresh dice. */
export function restartGridGame(match: Match<Grid>): string {
  for (;;) {
    const begun = branchAt(match, ({ round }) => round > 0);
    if (!begun) return playGridAgain(match.record, { swap: false });
    if (!wasQuick(match.record) || !opensWithTie(begun)) return saveBranch(begun);
  }
}

/** What Restart would do now. */
export function gridRestartWords(match: Match<Grid>): string {
  return stateOf(match).round === 0 ? "Begin the deployment again." : "The same set-up, fresh dice.";
}

function opensWithTie(match: Match<Grid>): boolean {
  return stateOf(allowed(play(grid, match, { kind: "roll-off" }))).step.kind === "roll-off-due";
}
