import { seededRandom } from "../../../src/base/core/dice";
import { play, startMatch, stateOf } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { grid } from "../../../src/grid/rules/game";
import { might } from "../../../src/might/rules/game";
import { allowed as gridAllowed, randomPlayer } from "../../grid/rules/players";
import { allowed, setupOf, soldier, warband } from "../../might/rules/position";
import { randomCommand } from "../../might/rules/random-play";

const SQUAD = warband(soldier(12), soldier(7), soldier(4));
const SHOOT_OUT = setupOf({ A: SQUAD, B: SQUAD });
const SHORT = { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 6 } };

/** A whole game, played at random. */
export function mightGame(seed: number) {
  const random = seededRandom(seed);
  let match = allowed(startMatch(might, SHOOT_OUT, { id: `game-${seed}`, seed }));
  for (let state = stateOf(match); state.step.kind !== "over"; state = stateOf(match))
    match = allowed(play(might, match, randomCommand(state, random)));
  return match;
}

export function gridGame(seed: number, setup = SHORT) {
  const random = seededRandom(seed);
  let match = gridAllowed(startMatch(grid, setup, { id: `game-${seed}`, seed }));
  while (stateOf(match).step.kind !== "over")
    match = gridAllowed(play(grid, match, randomPlayer(stateOf(match), random)));
  return match;
}
