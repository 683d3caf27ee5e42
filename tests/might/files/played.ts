import { seededRandom } from "../../../src/base/core/dice";
import type { GameTypes } from "../../../src/base/core/game";
import type { Contents } from "../../../src/base/files/read";
import { openRecord, recordIn } from "../../../src/base/files/record";
import type { GameSchemas } from "../../../src/base/files/record-check";
import { play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import { undo } from "../../../src/base/match/undo";
import { QUICK_SETUP, quickCommand } from "../../../src/might/content/setup";
import type { Command } from "../../../src/might/rules/command";
import { might, type Might } from "../../../src/might/rules/game";
import { randomCommand } from "../rules/random-play";
import { allowed } from "../rules/scenario";

export function readRecord<G extends GameTypes>(game: GameSchemas<G>, contents: Contents) {
  const data = recordIn(contents);
  return data.ok ? openRecord(game, data.value) : data;
}

export const after = (match: Match<Might>, ...commands: Command[]): Match<Might> =>
  commands.reduce((before, command) => allowed(play(might, before, command)), match);

/** Set up, with round 1's roll-off due. */
export function deployed(id = "game", seed = 1, setup = QUICK_SETUP): Match<Might> {
  const random = seededRandom(seed);
  let match = allowed(startMatch(might, setup, { id, seed }));
  while (stateOf(match).round === 0) match = after(match, quickCommand(stateOf(match), random));
  return match;
}

/** Random play, with an undo now and then, for this many steps or to the end. */
export function playedOn(from: Match<Might>, seed: number, steps = Infinity): Match<Might> {
  const random = seededRandom(seed);
  let match = from;
  for (let step = 0; step < steps && stateOf(match).step.kind !== "over"; step++)
    match = random() < 0.05 ? undo(match) : after(match, randomCommand(stateOf(match), random));
  return match;
}
