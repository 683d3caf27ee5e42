// Plays lists against the enemies, all on the same seeds.
import { chunk, meanBy, range } from "es-toolkit";
import { must } from "../../../../base/core/result";
import type { Warband } from "../../../../might/rules/warband";
import type { Advantage } from "../../../content/findings";
import { mightMatchUp } from "../../match-ups";
import { add, against, meanFrom, noAdvantage } from "../../statistics";
import { playTrials, type Pair, type PlayAll } from "../search";
import type { Seeds } from "./room";
import type { Space } from "./space";

type Field = Pick<Space, "enemies" | "options">;

/** For any one list. */
export const MOST_FRESH_GAMES = 400;

/** For each seed, a pair of games against each enemy in turn. */
export type Bouts = readonly Pair[];

export function gamesASeed({ enemies }: Field): number {
  return 2 * enemies.length;
}

export async function playBouts(
  play: PlayAll,
  { enemies, options }: Field,
  lists: readonly Warband[],
  { seed, from, count }: Seeds,
): Promise<Bouts[]> {
  const trials = lists.flatMap((list) =>
    enemies.map((enemy) => ({ matchUp: mightMatchUp([list, enemy], options), seed, from, pairs: count })),
  );
  return chunk(await playTrials(play, trials), enemies.length).map((byEnemy) =>
    range(count).map((n) => byEnemy.flatMap((pairs) => must(pairs[n], "pair"))),
  );
}

export function marginOf(games: Pair): number {
  return meanBy(games, ({ vp }) => vp[0] - vp[1]);
}

/** The first less the mean of the others, seed by seed. The others must have played at least its seeds. */
export function gapOf(bouts: Bouts, others: readonly Bouts[]): Advantage {
  const sums = noAdvantage();
  const scoreOf = (games: Pair): number => meanBy(games, ({ share }) => share);
  bouts.forEach((games, n) => {
    const theirs = others.flatMap((other) => must(other[n], "seed"));
    add(sums.score, scoreOf(games) - scoreOf(theirs));
    add(sums.margin, marginOf(games) - marginOf(theirs));
  });
  return {
    score: against(0, meanFrom(sums.score, bouts.length, -1, 1)),
    margin: against(0, meanFrom(sums.margin, bouts.length)),
  };
}
