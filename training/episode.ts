import type { Bot } from "../src/base/core/bot";
import { pick, seededRandom } from "../src/base/core/dice";
import type { Outlook } from "../src/base/core/judge";
import { must } from "../src/base/core/result";
import { SIDES } from "../src/base/core/side";
import type { Network } from "../src/base/learning/network";
import type { Named } from "../src/base/words/sides";
import { playOut, type Arena } from "../src/lab/run/game/play";
import type { Course } from "./course";
import { pack, type Packed } from "./packing";

export interface Fixture {
  readonly network: Network;
  /** Whether the network knows enough to play. If not, it only measures luck. */
  readonly plays: boolean;
  readonly seed: number;
  /** If not, the game is stopped after its set-up. */
  readonly whole: boolean;
}

interface Sample {
  readonly packed: Packed;
  /** What came next was played at random. */
  readonly strayed: boolean;
  /** Side A's, from here to the next sample. */
  readonly luck: { chance: number; margin: number };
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
  { network, plays, seed, whole }: Fixture,
): Episode {
  const { game, winner } = course.arena;
  const player = course.player(plays ? network : null);
  const random = seededRandom(seed);
  const viewer = pick(SIDES, random);
  const samples: Sample[] = [];

  function noted<T extends ReturnType<typeof game.start>>(outcome: T): T {
    const chance = outcome.ok ? course.straying(outcome.value.state, plays ? network : null) : null;
    if (outcome.ok && chance !== null) {
      const packed = pack(course.positionOf(game.view(outcome.value.state, viewer), viewer));
      samples.push({ packed, strayed: random() < chance, luck: { chance: 0, margin: 0 } });
    }
    return outcome;
  }
  const arena: Arena<G> = {
    game: {
      ...game,
      start: (setup) => noted(game.start(setup)),
      apply(state, command, dice) {
        const [outcome, latest] = [game.apply(state, command, dice), samples.at(-1)];
        if (outcome.ok && latest && !latest.strayed) {
          const [before, after] = [game.view(state, viewer), game.view(outcome.value.state, viewer)];
          const luck = course.luck(network, { before, command, after, viewer });
          latest.luck.chance += luck?.chance ?? 0;
          latest.luck.margin += luck?.margin ?? 0;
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
