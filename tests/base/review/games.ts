import { seededRandom } from "../../../src/base/core/dice";
import { perSide } from "../../../src/base/core/side";
import { openMatch, play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { grid } from "../../../src/grid/rules/game";
import type { Command } from "../../../src/might/rules/command";
import { might, type Might } from "../../../src/might/rules/game";
import { allowed as gridAllowed, randomPlayer } from "../../grid/rules/players";
import {
  allowed,
  setupOf,
  soldier,
  stateAt,
  warband,
  type Cast,
  type Scene,
} from "../../might/rules/position";
import { randomCommand } from "../../might/rules/random-play";

const SQUAD = warband(soldier(12), soldier(7), soldier(4));
const SHOOT_OUT = setupOf({ A: SQUAD, B: SQUAD });
const SHORT = { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 6 } };

/** Small enough for every decision to be judged in a moment. */
export const SKIRMISH = setupOf({
  A: warband(soldier(7), soldier(2)),
  B: warband(soldier(7), soldier(2)),
  options: { shrineCount: 3, rounds: 2, startingFate: 2 },
});
export const GRID_SKIRMISH = {
  ...GRID_SETUP,
  options: { ...GRID_SETUP.options, turnLimit: 4 },
  forces: perSide((side) => ({ name: side, figures: GRID_SETUP.forces[side].figures.slice(-2) })),
};

/** A whole game, played at random. */
export function mightGame(seed: number, setup = SHOOT_OUT) {
  const random = seededRandom(seed);
  let match = allowed(startMatch(might, setup, { id: `game-${seed}`, seed }));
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

export function opened(cast: Cast, scene: Scene): Match<Might> {
  return openMatch<Might>({
    id: "review",
    game: might.id,
    revision: might.revision,
    dice: { mode: "seeded", seed: 1 },
    setup: setupOf(scene),
    opening: { state: stateAt(cast, { shrines: [[12, 12]], ...scene }), events: [] },
    entries: [],
  });
}

export function played(match: Match<Might>, ...steps: readonly (readonly [Command, ...number[]])[]) {
  return steps.reduce(
    (game, [command, ...faces]) => allowed(play(might, game, command, false, faces)),
    match,
  );
}
