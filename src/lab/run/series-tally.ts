import { lookupKey } from "../../base/core/lookup-key";
import { must } from "../../base/core/result";
import { STAT_NAMES } from "../../grid/rules/force";
import { profileOf } from "../../might/rules/classes";
import { costOf } from "../../might/rules/warband";
import type { Two } from "../content/experiment";
import type { NotableGame, VpSource } from "../content/findings";
import { cellsAcross, type Deeds, type Played } from "./game/digest";
import { both, type Series } from "./game/series";
import { add, noAdvantage, noSums, type AdvantageSums, type Sums } from "./statistics";

/** Identical fighters. `damage` and `kills` are those of all of them, in both games of a pair. */
export interface SquadTally {
  readonly name: string;
  readonly cost: number | null;
  /** Their places in the army's list. */
  readonly members: number[];
  readonly damage: Sums;
  readonly kills: Sums;
  readonly survivors: Sums;
}

export interface ArmyTally {
  readonly squads: readonly SquadTally[];
  readonly deaths: readonly number[][];
}

export interface SourceTally {
  readonly vp: Two<Sums>;
  readonly difference: Sums;
}

export interface SeriesTally {
  readonly series: Series;
  pairs: number;
  wins: number;
  draws: number;
  wipeOuts: number;
  readonly result: AdvantageSums;
  readonly first: AdvantageSums;
  readonly edge: AdvantageSums;
  readonly margins: Map<number, number>;
  readonly sources: Map<VpSource, SourceTally>;
  readonly armies: Two<ArmyTally>;
  closest: readonly NotableGame[];
  lopsided: readonly NotableGame[];
}

interface Result {
  readonly score: number;
  readonly margin: number;
}

const NOTABLE = 3;

function squadsOf(series: Series, army: 0 | 1): SquadTally[] {
  const roll =
    series.game === "might"
      ? series.armies[army].fighters.map((each) => ({
          name: each.name.trim() === "" ? (profileOf(series.options, each.class)?.name ?? "") : each.name,
          cost: costOf(each, series.options),
          profile: each.class,
        }))
      : series.armies[army].figures.map((each) => ({
          name: each.name,
          cost: null,
          profile: STAT_NAMES.map((stat) => each[stat]).join(),
        }));
  const squads = new Map<string, SquadTally>();
  roll.forEach((member, place) => {
    const { name, cost } = member;
    const key = lookupKey(member);
    const squad = squads.get(key) ?? {
      name,
      cost,
      members: [],
      damage: noSums(),
      kills: noSums(),
      survivors: noSums(),
    };
    squads.set(key, { ...squad, members: [...squad.members, place] });
  });
  return [...squads.values()];
}

export function emptySeriesTally(series: Series): SeriesTally {
  const length = cellsAcross(series);
  return {
    series,
    pairs: 0,
    wins: 0,
    draws: 0,
    wipeOuts: 0,
    result: noAdvantage(),
    first: noAdvantage(),
    edge: noAdvantage(),
    margins: new Map(),
    sources: new Map(),
    armies: both((army) => ({
      squads: squadsOf(series, army),
      deaths: Array.from({ length }, () => new Array<number>(length).fill(0)),
    })),
    closest: [],
    lopsided: [],
  };
}

function marginOf({ vp }: Pick<Played, "vp">): number {
  return vp[0] - vp[1];
}

function meanOf(games: readonly Played[], figure: (game: Played) => number): number {
  return games.reduce((sum, game) => sum + figure(game), 0) / games.length;
}

/** The mean over some games, for the contender that `who` names in each. */
export function resultOf(games: readonly Played[], who: (game: Played) => 0 | 1 = () => 0): Result {
  return {
    score: meanOf(games, (game) => (who(game) === 0 ? game.share : 1 - game.share)),
    margin: meanOf(games, (game) => (who(game) === 0 ? 1 : -1) * marginOf(game)),
  };
}

export function addResult(sums: AdvantageSums, { score, margin }: Result): void {
  add(sums.score, score);
  add(sums.margin, margin);
}

function addSources({ sources }: SeriesTally, pair: Two<Played>): void {
  // Both contenders' sources have the same keys. One that a pair lacks adds nothing, which is right.
  for (const source of new Set(pair.flatMap((game) => Object.keys(game.sources[0]) as VpSource[]))) {
    const sums = sources.get(source) ?? { vp: both(noSums), difference: noSums() };
    sources.set(source, sums);
    const vp = both((which) => meanOf(pair, (game) => game.sources[which][source] ?? 0));
    add(sums.vp[0], vp[0]);
    add(sums.vp[1], vp[1]);
    add(sums.difference, marginOf({ vp }));
  }
}

function addArmy({ squads, deaths }: ArmyTally, games: Two<readonly Deeds[]>): void {
  for (const { members, damage, kills, survivors } of squads) {
    const deeds = games.flatMap((army) => members.map((place) => must(army[place], "fighter")));
    add(
      damage,
      deeds.reduce((sum, each) => sum + each.damage, 0),
    );
    add(
      kills,
      deeds.reduce((sum, each) => sum + each.kills, 0),
    );
    add(survivors, deeds.filter(({ died }) => !died).length);
  }
  const cell = (fraction: number): number =>
    Math.min(deaths.length - 1, Math.floor(fraction * deaths.length));
  for (const { died } of games.flat()) {
    if (!died) continue;
    const row = must(deaths[cell(died.y)], "row");
    row[cell(died.x)] = (row[cell(died.x)] ?? 0) + 1;
  }
}

function notable(index: number, { vp, share, wipeOut, armies }: Played): NotableGame {
  if (!wipeOut) return { index, vp };
  const survivors = armies.flat().filter(({ died }) => !died).length;
  return { index, vp, wipeOut: { by: share === 1 ? 0 : 1, survivors } };
}

/** A wipe-out is wider than any margin, and the more so the less it cost. Ties go to the earlier game, whichever arrived first. */
function mostNotable(games: readonly NotableGame[], widest: boolean): NotableGame[] {
  const gap = (game: NotableGame): number => Math.abs(marginOf(game)) * (widest ? -1 : 1);
  const left = (game: NotableGame): number => game.wipeOut?.survivors ?? 0;
  return games
    .toSorted((one, other) => left(other) - left(one) || gap(one) - gap(other) || one.index - other.index)
    .slice(0, NOTABLE);
}

export function addPair(tally: SeriesTally, number: number, pair: Two<Played>): void {
  tally.pairs++;
  addResult(tally.result, resultOf(pair));
  addResult(
    tally.first,
    resultOf(pair, ({ first }) => first),
  );
  addResult(
    tally.edge,
    resultOf(pair, ({ edge }) => edge),
  );
  addSources(tally, pair);
  for (const army of [0, 1] as const)
    addArmy(
      tally.armies[army],
      both((game) => pair[game].armies[army]),
    );
  for (const game of pair) {
    if (game.share === 1) tally.wins++;
    if (game.share === 0.5) tally.draws++;
    if (game.wipeOut) tally.wipeOuts++;
    tally.margins.set(marginOf(game), (tally.margins.get(marginOf(game)) ?? 0) + 1);
  }
  const games = pair.map((game, n) => notable(2 * number + n, game));
  tally.closest = mostNotable([...tally.closest, ...games.filter(({ wipeOut }) => !wipeOut)], false);
  tally.lopsided = mostNotable([...tally.lopsided, ...games], true);
}
