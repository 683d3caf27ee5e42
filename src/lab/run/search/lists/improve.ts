// Improve my list. docs/list-search.md has the method.
import { must } from "../../../../base/core/result";
import { IMPROVE_GAMES, type Improvement, type ImproveQuestion } from "../../../content/lists";
import { advantageOf, seedsOf, type Searching } from "../search";
import { gamesASeed, gapOf, MOST_FRESH_GAMES, playBouts } from "./bouts";
import { castingOf } from "./dressing";
import { evolve } from "./evolve";
import { requireGames, requireOwned, requirePlayable } from "./requirements";
import type { Seeds } from "./room";
import { keyOf, recruits, spaceOf, type Draft } from "./space";
import { stepsTo } from "./steps";

const LEAST_GAMES = 300;
/** The share of the games that is kept for fresh seeds. */
const FRESH = 0.36;
/** VP by which a list that changes every fighter must beat one that changes none. */
const UPHEAVAL = 1;

export async function improveList(question: ImproveQuestion, searching: Searching): Promise<Improvement> {
  const { warband, locked = [], games: budget = IMPROVE_GAMES } = question;
  const space = spaceOf(question);
  requireGames(budget, LEAST_GAMES);
  requirePlayable(warband, space, searching.seed);
  requireOwned(question);
  const origin = {
    fighters: warband.fighters.flatMap((each, place) =>
      locked.includes(place) ? [] : recruits(1, each.class, each.might),
    ),
  };
  const penalty = ({ fighters }: Draft): number => {
    const { mights } = castingOf(question, fighters);
    const changed = warband.fighters.reduce(
      (sum, { might }, place) => sum + (mights[place] === null ? 1 : mights[place] === might ? 0 : 0.5),
      0,
    );
    return (UPHEAVAL * changed) / mights.length;
  };
  const found = await evolve({ space, origin, penalty, games: (1 - FRESH) * budget }, searching);

  searching.stage("Checking on fresh seeds");
  const seedsFor = (lists: number): Seeds => ({
    seed: seedsOf(searching.seed).fresh,
    from: 0,
    count: Math.floor(Math.min(MOST_FRESH_GAMES, (budget - found.games) / lists) / gamesASeed(space)),
  });
  const best = found.ranking.find(
    ({ draft }) => keyOf(draft) !== keyOf(origin) && space.deploys(space.dress(draft), seedsFor(2)),
  );
  const steps = best
    ? stepsTo(castingOf(question, best.draft.fighters), warband, space, (list) =>
        space.deploys(list, seedsFor(2)),
      )
    : [];
  const seeds = seedsFor(1 + steps.length);
  const ends = [warband, ...steps.slice(-1).map((step) => step.warband)];
  const [first, last] = await playBouts(searching.play, space, ends, seeds);
  const old = must(first, "result");
  const before = advantageOf(old);
  const gain = last ? gapOf(last, [old]) : null;
  const freshGames = seeds.count * gamesASeed(space);
  const common = { question, before, gain, freshGames, tried: found.ranking.length };
  // More VP are no use to a list that wins less often.
  if (!last || !gain || gain.margin.interval[0] <= 0 || gain.score.interval[1] < 0) {
    const games = found.games + ends.length * freshGames;
    return { ...common, improved: false, warband, after: before, changes: [], games };
  }

  searching.stage("Measuring each change");
  const between = steps.slice(0, -1).map((step) => step.warband);
  const path = [
    old,
    ...(between.length > 0 ? await playBouts(searching.play, space, between, seeds) : []),
    last,
  ];
  return {
    ...common,
    improved: true,
    warband: must(ends[1], "list"),
    after: advantageOf(last),
    changes: steps.map(({ change }, n) => ({
      ...change,
      worth: gapOf(must(path[n + 1], "step"), path.slice(n, n + 1)),
    })),
    games: found.games + path.length * freshGames,
  };
}
