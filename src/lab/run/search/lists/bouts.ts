// Plays lists against the enemies, all on the same seeds.
import { chunk, meanBy, range, uniq } from "es-toolkit";
import { must } from "../../../../base/core/result";
import { setupRefusals } from "../../../../might/rules/start";
import type { Warband } from "../../../../might/rules/warband";
import type { Advantage } from "../../../content/findings";
import { mightSetup, seatingOf } from "../../game/series";
import { mightMatchUp } from "../../match-ups";
import { mayLackRoom, problemsOf } from "../../problems";
import { add, against, meanFrom, noAdvantage } from "../../statistics";
import { playTrials, type Pair, type PlayAll } from "../search";
import type { Space } from "./space";

type Field = Pick<Space, "enemies" | "options">;

/** A run of seeds of one stream. */
export interface Seeds {
  readonly seed: number;
  readonly from: number;
  readonly count: number;
}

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

/** Throws, with every reason, unless the list can meet each enemy. */
export function requirePlayable(list: Warband, { enemies, options }: Field): void {
  if (enemies.length === 0) throw new Error("Pick an enemy.");
  const problems = enemies.flatMap((enemy) =>
    problemsOf({
      kind: "match-up",
      name: "",
      seed: 1,
      games: 2,
      matchUp: mightMatchUp([list, enemy], options),
    }),
  );
  if (problems.length > 0) throw new Error(uniq(problems).join(" "));
}

/** Large bases may fit on one battlefield and not on the next. */
export function deploys(list: Warband, { options }: Field, { seed, from, count }: Seeds): boolean {
  const series = { ...mightMatchUp([list, list], options), seed };
  return (
    !mayLackRoom(series) ||
    range(from, from + count).every((pair) =>
      setupRefusals(
        mightSetup(
          { ...series, options: { ...options, pointsB: options.pointsA } },
          seatingOf(series, 2 * pair).seed,
        ),
      ).every(({ code }) => code !== "too-large-to-deploy"),
    )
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
