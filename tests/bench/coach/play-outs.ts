// A second opinion that owes nothing to the weights: one bot plays both sides to the end after a play.
import type { Bot } from "../../../src/base/core/bot";
import type { Outlook } from "../../../src/base/core/judge";
import { must, ok } from "../../../src/base/core/result";
import { opponent, type PerSide } from "../../../src/base/core/side";
import type { Named } from "../../../src/base/words/sides";
import { playOut, type Arena } from "../../../src/lab/run/game/play";
import { drawSeed } from "../../../src/lab/run/game/series";

export interface Field<G extends Named> {
  readonly arena: Arena<G>;
  readonly veteran: Bot<G>;
  readonly scoreOf: (state: G["state"]) => PerSide<number>;
}

/** How each game ended for the side that is to play, with a draw as half. Equal numbers have equal dice. */
export function endingsFrom<G extends Named>(
  { arena: { game, winner: winnerIn }, veteran, scoreOf }: Field<G>,
  state: G["state"],
  commands: readonly G["command"][],
  seed: number,
  [from, to]: readonly [number, number],
): Outlook[] {
  const side = must(game.pending(state).side, "side to play");
  const arena: Arena<G> = { winner: winnerIn, game: { ...game, start: () => ok({ state, events: [] }) } };
  return Array.from({ length: to - from }, (_, n) => {
    let begun = false;
    const bot: Bot<G> = (...args) => {
      if (begun) return veteran(...args);
      begun = true;
      return { commands };
    };
    const { winner, fault, outcomes } = playOut(arena, null, { A: bot, B: bot }, drawSeed(seed, from + n));
    if (fault) throw new Error(`A play-out failed: ${fault.detail}`);
    const score = scoreOf(must(outcomes.at(-1), "outcome").state);
    const chance = winner === "draw" ? 0.5 : Number(winner === side);
    return { chance, margin: score[side] - score[opponent(side)] };
  });
}
