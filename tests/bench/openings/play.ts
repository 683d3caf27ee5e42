import type { Bot } from "../../../src/base/core/bot";
import { seededRandom } from "../../../src/base/core/dice";
import { perSide } from "../../../src/base/core/side";
import { play, stateOf, type Match } from "../../../src/base/match/match";
import type { Named } from "../../../src/base/words/sides";
import type { Arena } from "../../../src/lab/run/game/play";
import { drawSeed } from "../../../src/lab/run/game/series";
import { allowed } from "../../../src/shared/session/new-game";

/** Stands in for `freshIdentity`, so that a seed gives one opening. */
export function identitiesFrom(seed: number) {
  let drawn = 0;
  return () => ({ id: `opening-${seed}`, seed: drawSeed(seed, 10 + drawn++) });
}

/** Plays on with the match's own dice. The score is side A's, with a draw as half. */
export function playToTheEnd<G extends Named>(
  { game, winner }: Arena<G>,
  opening: Match<G>,
  bot: Bot<G>,
  seed: number,
) {
  const chance = perSide((side) => seededRandom(drawSeed(seed, side === "A" ? 1 : 2)));
  for (let match = opening; ;) {
    const state = stateOf(match);
    const won = winner(state);
    if (won) return { A: 1, draw: 0.5, B: 0 }[won];
    const { side } = game.pending(state);
    const commands: readonly G["command"][] = side
      ? bot(game.view(state, side), side, chance[side]).commands
      : [{ kind: "roll-off" }];
    if (commands.length === 0) throw new Error(`The game of seed ${seed} stalled`);
    for (const command of commands) match = allowed(play(game, match, command));
  }
}
