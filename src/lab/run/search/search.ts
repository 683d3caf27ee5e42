// A search asks for its games in batches and decides only between them, so the number of workers changes nothing.
import { chunk } from "es-toolkit";
import type { MatchUp } from "../../content/experiment";
import type { Advantage } from "../../content/findings";
import type { Digest, Played } from "../game/digest";
import { drawSeed, type Series } from "../game/series";
import { add, advantageFrom, noAdvantage } from "../statistics";

export interface Task {
  readonly series: Series;
  readonly index: number;
}

/** Gives a digest for each task, in the same order. */
export type PlayAll = (tasks: readonly Task[]) => Promise<readonly Digest[]>;

/** What a search is given. */
export interface Searching {
  readonly seed: number;
  readonly play: PlayAll;
  /** Says what it is doing now, for whoever shows its progress. */
  readonly stage: (doing: string) => void;
}

/** The two games of one seed, with the seats swapped. */
export type Pair = readonly Played[];

/** A run of pairs of one match-up. Match-ups that are given the same seed meet the same battlefields and dice. */
export interface Trial {
  readonly matchUp: MatchUp;
  readonly seed: number;
  readonly pairs: number;
  /** To carry on after so many that have been played. */
  readonly from?: number;
}

/** A search flatters its winner, so it chooses on one stream of seeds and reports on another. */
export function seedsOf(seed: number): { readonly choosing: number; readonly fresh: number } {
  return { choosing: drawSeed(seed, 0x5eed), fresh: drawSeed(seed, 0xf4e5) };
}

/** Throws if a game can't be finished. */
export async function playTasks(play: PlayAll, tasks: readonly Task[]): Promise<Played[]> {
  return (await play(tasks)).map((digest) => {
    if (digest.fault) throw new Error(`A game could not be played: ${digest.fault.detail}`);
    return digest;
  });
}

/** Plays them all as one batch. */
export async function playTrials(play: PlayAll, trials: readonly Trial[]): Promise<Pair[][]> {
  const tasks = trials.flatMap(({ matchUp, seed, pairs, from = 0 }) => {
    const series = { ...matchUp, seed };
    return Array.from({ length: 2 * pairs }, (_, n) => ({ series, index: 2 * from + n }));
  });
  const games = await playTasks(play, tasks);
  return trials.map(({ pairs }) => chunk(games.splice(0, 2 * pairs), 2));
}

/** How the first contender fared, or in each game the one that `which` names. There must be a pair. */
export function advantageOf(pairs: readonly Pair[], which: (game: Played) => 0 | 1 = () => 0): Advantage {
  const sums = noAdvantage();
  for (const pair of pairs) {
    const mean = (of: (game: Played) => number): number =>
      pair.reduce((sum, game) => sum + of(game), 0) / pair.length;
    add(
      sums.score,
      mean((game) => (which(game) === 0 ? game.share : 1 - game.share)),
    );
    add(
      sums.margin,
      mean((game) => (which(game) === 0 ? 1 : -1) * (game.vp[0] - game.vp[1])),
    );
  }
  return advantageFrom(sums, pairs.length);
}
