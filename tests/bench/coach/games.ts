import type { Bot } from "../../../src/base/core/bot";
import { seededRandom } from "../../../src/base/core/dice";
import type { Game } from "../../../src/base/core/game";
import { must } from "../../../src/base/core/result";
import { perSide, type PerSide } from "../../../src/base/core/side";
import { play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import type { Coached } from "../../../src/base/review/turns";

export function playedTo<G extends Coached>(
  game: Game<G>,
  from: Match<G>,
  commands: readonly G["command"][],
): Match<G> {
  return commands.reduce((match: Match<G>, command) => {
    const next = play(game, match, command);
    return must(next.ok ? next.value : null, `legal ${command.kind}`);
  }, from);
}

export function playedOut<G extends Coached>(
  game: Game<G>,
  from: Match<G>,
  bots: PerSide<Bot<G>>,
  seed: number,
): Match<G> {
  const chance = perSide((side) => seededRandom(2 * seed + Number(side === "B")));
  let match = from;
  for (let state = stateOf(match); game.pending(state).kind !== "over"; state = stateOf(match)) {
    const { side } = game.pending(state);
    const commands = side ? bots[side](game.view(state, side), side, chance[side]).commands : null;
    match = playedTo(game, match, commands ?? [{ kind: "roll-off" }]);
  }
  return match;
}

export function botGame<G extends Coached>(
  game: Game<G>,
  setup: G["setup"],
  bots: PerSide<Bot<G>>,
  seed: number,
): Match<G> {
  const start = startMatch(game, setup, { id: `game-${seed}`, seed });
  return playedOut(game, must(start.ok ? start.value : null, "legal set-up"), bots, seed);
}
