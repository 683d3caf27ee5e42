import { must } from "../../base/core/result";
import { defaultOptions, withHandicapsSwapped } from "../../might/rules/options";
import type { Entrants, Experiment, MatchUp, Two } from "../content/experiment";
import { both, drawSeed, type Series } from "./game/series";

export interface GameNumber {
  readonly series: number;
  readonly index: number;
}

/** One series, or two on the same seeds. A seed counts once it has been played in all of them. */
interface Fixture {
  readonly legs: readonly Series[];
  /** In a round robin, who meets. The first is the first contender in every leg. */
  readonly entrants: Two<number> | null;
}

/** A round robin's match-ups between two of its entrants. None if they don't belong to the match-up's game. */
function legsOf(matchUp: MatchUp, entrants: Entrants, meeting: Two<number>): MatchUp[] {
  const two = <T>(list: readonly T[]): Two<T> => both((which) => must(list[meeting[which]], "entrant"));
  if (matchUp.game === "grid")
    return entrants.kind === "forces" ? [{ ...matchUp, armies: two(entrants.list) }] : [];
  const { armies, options, missions } = matchUp;
  const waysRound = [
    matchUp,
    {
      ...matchUp,
      armies: [armies[1], armies[0]],
      options: withHandicapsSwapped(options),
      missions: [missions[1], missions[0]],
    } as const,
  ];
  switch (entrants.kind) {
    case "forces":
      return [];
    case "warbands":
      return [{ ...matchUp, armies: two(entrants.list) }];
    case "traits":
      return waysRound.map((leg) => ({
        ...leg,
        armies: both((which) => ({ ...leg.armies[which], trait: two(entrants.list)[which] })),
        options: { ...leg.options, traits: true },
      }));
    case "missions": {
      const usualLength = options.missions === "none" && options.rounds === defaultOptions("none").rounds;
      const { rounds } = usualLength ? defaultOptions("themed") : options;
      return waysRound.map((leg) => ({
        ...leg,
        missions: both((which) => [two(entrants.list)[which]]),
        options: { ...leg.options, missions: "themed", rounds },
      }));
    }
  }
}

function fixturesFor(experiment: Experiment): Fixture[] {
  const { matchUp, seed } = experiment;
  if (experiment.kind !== "round-robin") {
    const legs = experiment.kind === "what-if" ? [matchUp, experiment.changed] : [matchUp];
    return [{ legs: legs.map((leg) => ({ ...leg, seed })), entrants: null }];
  }
  const { entrants } = experiment;
  const bots = both(() => matchUp.bots[0]);
  // Each meeting has seeds of its own, so that an entrant's meetings can be pooled as independent.
  return entrants.list
    .flatMap((_, later) => Array.from({ length: later }, (_, earlier) => [earlier, later] as const))
    .map((meeting, n) => ({
      legs: legsOf(matchUp, entrants, meeting).map((leg) => ({ ...leg, bots, seed: drawSeed(seed, n) })),
      entrants: meeting,
    }));
}

// An experiment never changes, and is asked for its series at every game.
const known = new WeakMap<Experiment, readonly Fixture[]>();

export function fixturesOf(experiment: Experiment): readonly Fixture[] {
  const fixtures = known.get(experiment) ?? fixturesFor(experiment);
  known.set(experiment, fixtures);
  return fixtures;
}

export function seriesOf(experiment: Experiment): Series[] {
  return fixturesOf(experiment).flatMap(({ legs }) => legs);
}

export function gamesEach({ games }: Pick<Experiment, "games">): number {
  return games + (games % 2);
}

/** In all its series. */
export function gamesIn(experiment: Experiment): number {
  return seriesOf(experiment).length * gamesEach(experiment);
}

/** The `n`th game to play: a pair from each series in turn, so that all fill in together. */
export function gameAt(experiment: Experiment, n: number): GameNumber {
  const { length } = seriesOf(experiment);
  const pairs = Math.floor(n / 2);
  return { series: pairs % length, index: 2 * Math.floor(pairs / length) + (n % 2) };
}
