import type { Entrants } from "../content/experiment";
import type {
  Advantage,
  FighterFindings,
  Findings,
  Pairing,
  RoundRobinFindings,
  SeriesFindings,
  SourceFindings,
  VpSource,
  WhatIfFindings,
} from "../content/findings";
import { armyNames, contenderNames, entrantNames, IN_FULL, SOURCE_NAMES } from "../words/names";
import { both } from "./game/series";
import type { SeriesTally, SquadTally } from "./series-tally";
import {
  advantageFrom,
  against,
  divided,
  meanFrom,
  pooled,
  reversed,
  shareFrom,
  type AdvantageSums,
} from "./statistics";
import type { FixtureTally, Tally } from "./tally";

function fighterFindings(squad: SquadTally, pairs: number): FighterFindings {
  const { name, cost, members, survivors } = squad;
  const appearances = 2 * members.length;
  const damage = divided(meanFrom(squad.damage, pairs, 0), appearances);
  const kills = divided(meanFrom(squad.kills, pairs, 0), appearances);
  const shares = {
    total: survivors.total / appearances,
    squares: survivors.squares / (appearances * appearances),
  };
  return {
    name,
    count: members.length,
    cost,
    damage,
    kills,
    survival: shareFrom(shares, pairs),
    perPoint: cost === null ? null : { damage: divided(damage, cost), kills: divided(kills, cost) },
  };
}

function sourceFindings({ sources, pairs }: SeriesTally): SourceFindings[] {
  return (Object.keys(SOURCE_NAMES) as VpSource[]).flatMap((source) => {
    const sums = sources.get(source);
    if (!sums) return [];
    // Only Claim LZ can cost VP.
    const vp = both((which) => meanFrom(sums.vp[which], pairs, source === "claim-lz" ? -Infinity : 0));
    return [
      { source, name: SOURCE_NAMES[source], vp, difference: against(0, meanFrom(sums.difference, pairs)) },
    ];
  });
}

function seriesFindings(tally: SeriesTally): SeriesFindings | null {
  const { series, pairs, wins, draws, wipeOuts, closest, lopsided } = tally;
  if (pairs === 0) return null;
  return {
    game: series.game,
    contenders: contenderNames(series),
    games: 2 * pairs,
    wins,
    draws,
    losses: 2 * pairs - wins - draws,
    wipeOuts,
    ...advantageFrom(tally.result, pairs),
    margins: [...tally.margins]
      .sort(([one], [other]) => one - other)
      .map(([margin, games]) => ({ margin, games })),
    sources: sourceFindings(tally),
    first: advantageFrom(tally.first, pairs),
    edge: advantageFrom(tally.edge, pairs),
    armies: both((army) => ({
      name: armyNames(series)[army],
      fullName: armyNames(series, IN_FULL)[army],
      fighters: tally.armies[army].squads.map((squad) => fighterFindings(squad, pairs)),
      deaths: tally.armies[army].deaths.map((row) => [...row]),
    })),
    closest,
    lopsided,
  };
}

function whatIfFindings(fixture: FixtureTally | undefined): WhatIfFindings | null {
  if (!fixture || fixture.seeds === 0) return null;
  const { difference, seeds } = fixture;
  return {
    difference: {
      score: against(0, meanFrom(difference.score, seeds, -1, 1)),
      margin: against(0, meanFrom(difference.margin, seeds)),
    },
    pooled: advantageFrom(fixture.pooled, seeds),
  };
}

function roundRobinFindings(fixtures: readonly FixtureTally[], entrants: Entrants): RoundRobinFindings {
  const names = entrantNames(entrants);
  const meetingsOf = (entrant: number): FixtureTally[] =>
    fixtures.filter((fixture) => fixture.seeds > 0 && fixture.entrants?.includes(entrant));
  const seenBy = (entrant: number, fixture: FixtureTally): AdvantageSums =>
    fixture.entrants?.[0] === entrant ? fixture.pooled : reversed(fixture.pooled, fixture.seeds);
  const pairing = (row: number, column: number): Pairing | null => {
    const fixture = meetingsOf(row).find((each) => row !== column && each.entrants?.includes(column));
    if (!fixture) return null;
    const series = fixture.legs.map(({ number }) => number);
    return {
      ...advantageFrom(seenBy(row, fixture), fixture.seeds),
      games: 2 * fixture.seeds * series.length,
      series,
    };
  };
  const standing = (entrant: number): Advantage | null => {
    const meetings = meetingsOf(entrant);
    const seeds = meetings.reduce((sum, fixture) => sum + fixture.seeds, 0);
    return seeds === 0 ? null : advantageFrom(pooled(meetings.map((each) => seenBy(entrant, each))), seeds);
  };
  return {
    entrants: names,
    matrix: names.map((_, row) => names.map((_, column) => pairing(row, column))),
    standings: names.map((_, entrant) => standing(entrant)),
  };
}

/** A snapshot, which later games leave alone. */
export function findingsOf({ experiment, fixtures, faults, fault }: Tally): Findings {
  const legs = fixtures.flatMap((fixture) => fixture.legs);
  return {
    games: legs.reduce((sum, { pairs }) => sum + 2 * pairs, 0),
    faults,
    fault,
    series: legs.map(seriesFindings),
    whatIf: experiment.kind === "what-if" ? whatIfFindings(fixtures[0]) : null,
    roundRobin: experiment.kind === "round-robin" ? roundRobinFindings(fixtures, experiment.entrants) : null,
  };
}
