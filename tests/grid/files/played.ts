import { seededRandom } from "../../../src/base/core/dice";
import { play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import { undo } from "../../../src/base/match/undo";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { grid, type Grid } from "../../../src/grid/rules/game";
import { allowed, randomPlayer } from "../rules/players";

/** Random play from the start, with an undo now and then, until the condition holds or the game ends. */
export function gridGame(seed: number, until: (match: Match<Grid>) => boolean, setup = GRID_SETUP) {
  const random = seededRandom(seed);
  let match = allowed(startMatch(grid, setup, { id: "squares", seed }));
  while (!until(match) && stateOf(match).step.kind !== "over")
    match = random() < 0.05 ? undo(match) : allowed(play(grid, match, randomPlayer(stateOf(match), random)));
  return match;
}
