import type { Bot } from "../src/base/core/bot";
import { pick, seededRandom } from "../src/base/core/dice";
import type { Outlook } from "../src/base/core/judge";
import { must } from "../src/base/core/result";
import { SIDES } from "../src/base/core/side";
import type { Network } from "../src/base/learning/network";
import type { Position } from "../src/base/learning/position";
import type { Named } from "../src/base/words/sides";
import { playOut, type Arena } from "../src/lab/run/game/play";
import type { Course } from "./course";

interface Sample {
  readonly position: Position;
  /** What came next was played at random. */
  readonly strayed: boolean;
  /** Side A's, from here to the next sample. */
  luck: number;
  readonly swing: { chance: number; margin: number };
}

export interface Episode {
  readonly samples: readonly Sample[];
  /** Side A's. Null if the game was stopped after its set-up. */
  readonly result: Outlook | null;
  readonly weight: number;
}

/** Plays one game, and keeps its positions as one of the two sides saw them. */
export function playEpisode<G extends Named>(
  course: Course<G>,
  network: Network | null,
  seed: number,
  whole: boolean,
): Episode {
  const { game, winner } = course.arena;
  const player = course.player(network);
  const random = seededRandom(seed);
  const viewer = pick(SIDES, random);
  const samples: Sample[] = [];

  function noted<T extends ReturnType<typeof game.start>>(outcome: T): T {
    const chance = outcome.ok ? course.straying(outcome.value.state, network) : null;
    if (outcome.ok && chance !== null) {
      const position = course.positionOf(game.view(outcome.value.state, viewer), viewer);
      samples.push({ position, strayed: random() < chance, luck: 0, swing: { chance: 0, margin: 0 } });
    }
    return outcome;
  }
  const arena: Arena<G> = {
    game: {
      ...game,
      start: (setup) => noted(game.start(setup)),
      apply(state, command, dice) {
        const [outcome, latest] = [game.apply(state, command, dice), samples.at(-1)];
        if (outcome.ok && latest) latest.luck += course.luck?.(state, command, outcome.value.state) ?? 0;
        const swing = outcome.ok && network && course.swing?.(network, state, command, outcome.value.state);
        if (swing && latest) {
          latest.swing.chance += swing.chance;
          latest.swing.margin += swing.margin;
        }
        return noted(outcome);
      },
    },
    winner: (state) => (!whole && course.isSetUp(state) ? "draw" : winner(state)),
  };
  const bot: Bot<G> = (...args) =>
    (samples.at(-1)?.strayed ? course.stray(...args) : null) ?? player(...args);

  const setup = course.setup(random);
  const weight = course.weight?.(setup) ?? 1;
  const playout = playOut(arena, setup, { A: bot, B: bot }, seed);
  if (playout.fault) throw new Error(`Seed ${seed}: ${playout.fault.detail}`);
  if (!whole) return { samples, weight, result: null };
  const chance = playout.winner === "draw" ? 0.5 : Number(playout.winner === "A");
  return {
    samples,
    weight,
    result: { chance, margin: course.margin(must(playout.outcomes.at(-1), "outcome").state) },
  };
}
