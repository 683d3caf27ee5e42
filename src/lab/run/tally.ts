import { must } from "../../base/core/result";
import type { Experiment, Two } from "../content/experiment";
import type { Findings } from "../content/findings";
import { fixturesOf, gamesEach, type GameNumber } from "./experiment";
import { emptyLog, logGame, type GameLog } from "./game-log";
import type { Digest, Played } from "./game/digest";
import { both } from "./game/series";
import { addPair, addResult, emptySeriesTally, resultOf, type SeriesTally } from "./series-tally";
import { noAdvantage, type AdvantageSums } from "./statistics";

export interface Leg extends SeriesTally {
  /** Its place among the experiment's series. */
  readonly number: number;
  readonly log: GameLog;
}

export interface FixtureTally {
  readonly entrants: Two<number> | null;
  readonly legs: readonly Leg[];
  /** The seeds that count. */
  seeds: number;
  readonly pooled: AdvantageSums;
  /** The last leg less the first. */
  readonly difference: AdvantageSums;
  /** By pair, the games that wait for the rest of their seed: about one for each worker. */
  readonly waiting: Map<number, Map<number, Digest>>;
}

/** Changed in place by `addGame`. Only the logs, at 20 bytes a game, depend on the number of games. */
export interface Tally {
  readonly experiment: Experiment;
  readonly fixtures: readonly FixtureTally[];
  faults: number;
  fault: Findings["fault"];
}

export function emptyTally(experiment: Experiment): Tally {
  let number = 0;
  const fixtures = fixturesOf(experiment).map(({ legs, entrants }) => ({
    entrants,
    legs: legs.map((series) => ({
      ...emptySeriesTally(series),
      number: number++,
      log: emptyLog(gamesEach(experiment)),
    })),
    seeds: 0,
    pooled: noAdvantage(),
    difference: noAdvantage(),
    waiting: new Map<number, Map<number, Digest>>(),
  }));
  return { experiment, fixtures, faults: 0, fault: null };
}

function noteFault(tally: Tally, fault: NonNullable<Tally["fault"]>): void {
  const known = tally.fault;
  tally.faults++;
  if (!known || (fault.index - known.index || fault.series - known.series) < 0) tally.fault = fault;
}

function addSeed(fixture: FixtureTally, pair: number, games: readonly Played[]): void {
  fixture.legs.forEach((leg, place) => {
    const two = both((game) => must(games[2 * place + game], "game"));
    addPair(leg, pair, two);
    two.forEach((game, n) => logGame(leg.log, 2 * pair + n, game));
  });
  const [first, last] = [resultOf(games.slice(0, 2)), resultOf(games.slice(-2))];
  fixture.seeds++;
  addResult(fixture.pooled, resultOf(games));
  addResult(fixture.difference, { score: last.score - first.score, margin: last.margin - first.margin });
}

/** Give each game once, in any order. It counts when all the games of its seed are in, unless one had a fault. */
export function addGame(tally: Tally, { series, index }: GameNumber, digest: Digest): void {
  const fixture = must(
    tally.fixtures.find(({ legs }) => legs.some(({ number }) => number === series)),
    "series",
  );
  if (digest.fault)
    noteFault(tally, { series, index, detail: `${digest.fault.kind}: ${digest.fault.detail}` });
  const pair = Math.floor(index / 2);
  const arrived = fixture.waiting.get(pair) ?? new Map<number, Digest>();
  fixture.waiting.set(pair, arrived.set(2 * series + (index % 2), digest));
  if (arrived.size < 2 * fixture.legs.length) return;
  fixture.waiting.delete(pair);
  const games = [...arrived].sort(([one], [other]) => one - other).map(([, game]) => game);
  if (games.every((game) => game.fault === null)) addSeed(fixture, pair, games);
}
