// Break my rules. docs/list-search.md has the method.
import { range, sumBy, uniq } from "es-toolkit";
import { must } from "../../../../base/core/result";
import { versionFor } from "../../../../might/content/club";
import { fitted } from "../../../../might/content/fitting";
import { DRAGON_TEMPLE, INVADERS } from "../../../../might/content/warbands";
import type { ClassName } from "../../../../might/rules/classes";
import type { Options } from "../../../../might/rules/options";
import { TRAITS } from "../../../../might/rules/traits";
import type { Warband } from "../../../../might/rules/warband";
import type { Advantage } from "../../../content/findings";
import {
  BREAK_GAMES,
  REAL_SHARE,
  type BreakQuestion,
  type BrokenRules,
  type ClassWorth,
} from "../../../content/lists";
import { listName } from "../../../words/list-names";
import { drawSeed } from "../../game/series";
import { mightMatchUp } from "../../match-ups";
import { advantageOf, playTasks, seedsOf, type Searching } from "../search";
import { deploys, gamesASeed, gapOf, playBouts, requirePlayable, type Seeds } from "./bouts";
import { evolve, type Rated } from "./evolve";
import { costOfAll, headsOf, recruits, spaceOf, type Draft, type Space } from "./space";

const MOST_LISTS = 3;
/** A list of another kind is among the strongest if it is rated within so many VP of the best. */
const CLOSE = 3;
/** Lists differ in kind when this share of their points goes to other classes. */
const UNLIKE = 0.4;
/** The games on fresh seeds: a share of all, and the most that are of use. */
const FRESH = { list: [0.06, 400], classes: [0.12, 600], edge: [0.05, 300] } as const;

function authorsTwo(options: Options): Warband[] {
  return [DRAGON_TEMPLE, INVADERS].map((each) => fitted(versionFor(each, options), options, 1));
}

function shareOf({ fighters }: Draft, id: ClassName, { options }: Space): number {
  const kin = fighters.filter((each) => each.class === id);
  return costOfAll(kin, options) / costOfAll(fighters, options);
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
  requirePlayable(fitted(versionFor(INVADERS, options), options, 0), space);
  const gamesFor = (part: keyof typeof FRESH): number =>
    Math.floor(Math.min(FRESH[part][0] * budget, FRESH[part][1]));
  const seedsFor = (games: number): Seeds => ({
    seed: seedsOf(searching.seed).fresh,
    from: 0,
    count: Math.floor(games / gamesASeed(space)),
  });
  const named = (draft: Draft): Warband => {
    const warband = space.dress(draft);
    return { ...warband, name: listName(warband, options) };
  };
  const features = (id: ClassName) => (draft: Draft) => shareOf(draft, id, space) >= REAL_SHARE;
  const kept = MOST_LISTS * gamesFor("list") + gamesFor("classes") + gamesFor("edge");
  const found = await evolve({ space, games: budget - kept, niches: space.classes.map(features) }, searching);

  searching.stage("Checking the strongest on fresh seeds");
  const fits = (draft: Draft): boolean => deploys(space.dress(draft), space, seedsFor(FRESH.list[1]));
  const best = strongest(found.ranking, space, fits);
  if (best.length === 0)
    throw new Error("No list was found that these rules allow and that has room to deploy.");
  const seeds = seedsFor(Math.min(FRESH.list[1], (MOST_LISTS * gamesFor("list")) / best.length));
  const results = await playBouts(searching.play, space, best.map(named), seeds);
  const lists = best.map((draft, n) => {
    const bouts = must(results[n], "result");
    const against = enemies.map((_, k) => advantageOf(bouts.map((games) => games.slice(2 * k, 2 * k + 2))));
    return { warband: named(draft), result: advantageOf(bouts), against };
  });

  searching.stage("Trying the classes that they leave out");
  const isIn = (drafts: readonly Draft[], id: ClassName): boolean =>
    drafts.some(({ fighters }) => headsOf(fighters, id) > 0);
  const drafts = found.ranking.map(({ draft }) => draft);
  const champions = space.classes.map((id) =>
    isIn(best, id) ? undefined : drafts.find((draft) => features(id)(draft) && fits(draft)),
  );
  const entrants = uniq(champions.flatMap((draft) => draft ?? []));
  const freshGames = seeds.count * gamesASeed(space);
  const few = seedsFor(Math.min(freshGames, gamesFor("classes") / entrants.length));
  const trials = few.count > 1 ? await playBouts(searching.play, space, entrants.map(named), few) : [];
  const trialGames = few.count * gamesASeed(space);
  const classes = space.classes.map((id, n): ClassWorth => {
    const draft = champions[n];
    const bouts = draft && trials[entrants.indexOf(draft)];
    if (!bouts)
      return {
        class: id,
        verdict: isIn(best, id) ? "taken" : isBarred(id, space) ? "barred" : "unclear",
        trial: null,
      };
    const gap = gapOf(bouts, results);
    const verdict = gap.margin.interval[1] < 0 ? "never" : "unclear";
    return { class: id, verdict, trial: { warband: named(draft), gap, games: trialGames } };
  });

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
    classes,
    edge: await edgeOf(options, edgeGames, searching),
    edgeGames,
    freshGames,
    tried: found.ranking.length,
    games: found.games + best.length * freshGames + trials.length * trialGames + edgeGames,
  };
}

/** Not even one of Might 1 is allowed, with any number of another class to make up the Basic fighters. */
function isBarred(id: ClassName, { classes, places, allows }: Space): boolean {
  return !classes.some((other) =>
    range(places).some((heads) =>
      allows({ fighters: [...recruits(1, id, 1), ...recruits(heads, other, 1)] }),
    ),
  );
}
