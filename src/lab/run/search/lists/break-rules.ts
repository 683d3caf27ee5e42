// Break my rules. docs/list-search.md has the method.
import { range, sumBy } from "es-toolkit";
import { must } from "../../../../base/core/result";
import { versionFor } from "../../../../might/content/club";
import { fitted } from "../../../../might/content/fitting";
import { DRAGON_TEMPLE, INVADERS } from "../../../../might/content/warbands";
import type { Options } from "../../../../might/rules/options";
import { TRAITS } from "../../../../might/rules/traits";
import type { Warband } from "../../../../might/rules/warband";
import type { Advantage } from "../../../content/findings";
import { BREAK_GAMES, type BreakQuestion, type BrokenRules } from "../../../content/lists";
import { drawSeed } from "../../game/series";
import { mightMatchUp } from "../../match-ups";
import { advantageOf, playTasks, seedsOf, type Searching } from "../search";
import { gamesASeed, playBouts, MOST_FRESH_GAMES } from "./bouts";
import { classWorths, isTrialOf, named, shareOf } from "./class-worths";
import { evolve, type Rated } from "./evolve";
import { requireGames, requirePlayable } from "./requirements";
import type { Seeds } from "./room";
import { spaceOf, type Draft, type Space } from "./space";

const LEAST_GAMES = 1000;
const MOST_LISTS = 3;
/** A list of another kind is among the strongest if it is rated within so many VP of the best. */
const CLOSE = 3;
/** Lists differ in kind when this share of their points goes to other classes. */
const UNLIKE = 0.4;
/** The games on fresh seeds: a share of all, and the most that are of use. */
const FRESH = { list: [0.06, MOST_FRESH_GAMES], classes: [0.14, 800], edge: [0.05, 300] } as const;

function authorsTwo(options: Options): Warband[] {
  return [DRAGON_TEMPLE, INVADERS].map((each) => fitted(versionFor(each, options), options, 1));
}

function strongest(ranking: readonly Rated[], space: Space, fits: (draft: Draft) => boolean): Draft[] {
  const taken: Rated[] = [];
  for (const entry of ranking) {
    if (taken.length === MOST_LISTS || (taken[0] && entry.rating < taken[0].rating - CLOSE)) continue;
    const isUnlike = ({ draft }: Rated): boolean =>
      sumBy(space.classes, (id) =>
        Math.max(0, shareOf(draft, id, space) - shareOf(entry.draft, id, space)),
      ) >= UNLIKE;
    if (taken.every(isUnlike) && fits(entry.draft)) taken.push(entry);
  }
  return taken.map(({ draft }) => draft);
}

/** With equal warbands the two games of a pair are the same game, so each seed is played once. */
async function edgeOf(rules: Options, games: number, { play, seed }: Searching): Promise<Advantage> {
  const options = { ...rules, pointsA: null, pointsB: null, startingFateA: null, startingFateB: null };
  const mirrors = authorsTwo(options).map((each) => ({
    ...mightMatchUp([each, each], options),
    seed: drawSeed(seedsOf(seed).fresh, 1),
  }));
  const tasks = mirrors.flatMap((series, which) =>
    range(which, games, 2).map((n) => ({ series, index: 2 * n })),
  );
  return advantageOf(
    (await playTasks(play, tasks)).map((game) => [game]),
    ({ edge }) => edge,
  );
}

export async function breakRules(question: BreakQuestion, searching: Searching): Promise<BrokenRules> {
  const { options, enemies = authorsTwo(options), games: budget = BREAK_GAMES } = question;
  const space = spaceOf(
    { warband: { name: "", fighters: [] }, enemies, options },
    options.traits ? TRAITS : [],
  );
  requireGames(budget, LEAST_GAMES);
  requirePlayable(fitted(versionFor(INVADERS, options), options, 0), space, searching.seed);
  const gamesFor = (part: keyof typeof FRESH): number =>
    Math.floor(Math.min(FRESH[part][0] * budget, FRESH[part][1]));
  const seedsFor = (games: number): Seeds => ({
    seed: seedsOf(searching.seed).fresh,
    from: 0,
    count: Math.floor(games / gamesASeed(space)),
  });
  const kept = MOST_LISTS * gamesFor("list") + gamesFor("classes") + gamesFor("edge");
  const found = await evolve(
    { space, games: budget - kept, niches: space.classes.map((id) => isTrialOf(id, space)) },
    searching,
  );

  searching.stage("Checking the strongest on fresh seeds");
  const fits = (draft: Draft): boolean => space.deploys(space.dress(draft), seedsFor(MOST_FRESH_GAMES));
  const best = strongest(found.ranking, space, fits);
  if (best.length === 0)
    throw new Error("No list was found that these rules allow and that has room to deploy.");
  const seeds = seedsFor(Math.min(MOST_FRESH_GAMES, (MOST_LISTS * gamesFor("list")) / best.length));
  const results = await playBouts(
    searching.play,
    space,
    best.map((draft) => named(draft, space)),
    seeds,
  );
  const lists = best.map((draft, n) => {
    const bouts = must(results[n], "result");
    const against = enemies.map((_, k) => advantageOf(bouts.map((games) => games.slice(2 * k, 2 * k + 2))));
    return { warband: named(draft, space), result: advantageOf(bouts), against };
  });

  searching.stage("Trying the classes that they leave out");
  const freshGames = seeds.count * gamesASeed(space);
  const classes = await classWorths(
    { space, best, results, tried: found.ranking.map(({ draft }) => draft), games: gamesFor("classes") },
    searching,
  );

  searching.stage("Measuring the edge");
  const edgeGames = gamesFor("edge");
  return {
    options,
    enemies,
    lists: lists.toSorted(
      (one, other) =>
        other.result.score.value - one.result.score.value ||
        other.result.margin.value - one.result.margin.value,
    ),
    classes: classes.worths,
    edge: await edgeOf(options, edgeGames, searching),
    edgeGames,
    freshGames,
    tried: found.ranking.length,
    games: found.games + best.length * freshGames + classes.games + edgeGames,
  };
}
