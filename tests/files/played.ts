import { QUICK_SETUP, quickCommand } from "../../src/content/setup";
import { seededRandom } from "../../src/core/dice";
import type { GameTypes } from "../../src/core/game";
import type { Contents } from "../../src/files/read";
import { openRecord, recordIn } from "../../src/files/record";
import type { GameSchemas } from "../../src/files/record-check";
import { play, startMatch, stateOf, type Match } from "../../src/match/match";
import { undo } from "../../src/match/undo";
import type { Command } from "../../src/rules/might/command";
import { might, type Might } from "../../src/rules/might/game";
import { randomCommand } from "../rules/might/random-play";
import { allowed } from "../rules/might/table";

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
