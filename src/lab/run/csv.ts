import { LEVEL_NAMES } from "../../base/core/level";
import { opponent } from "../../base/core/side";
import { writeCsv, type DecimalMark } from "../../base/files/lists/cells";
import type { Experiment } from "../content/experiment";
import type { Estimate } from "../content/findings";
import { changesOf, halfNames } from "../words/halves";
import { armyNames, contenderNames, IN_FULL } from "../words/names";
import { findingsOf } from "./findings";
import { loggedGames } from "./game-log";
import { seatingOf } from "./game/series";
import type { Tally } from "./tally";

/** The last columns of a what-if's tables: their headings, and then the cells of each series. */
function halfColumns(experiment: Experiment): (string | null)[][] {
  if (experiment.kind !== "what-if") return [];
  const { matchUp, changed } = experiment;
  const [first, second] = halfNames(matchUp, changed);
  return [
    ["Half", "Change"],
    [first, null],
    [second, changesOf(matchUp, changed).join("; ")],
  ];
}

/** A row for each game that counts. The score and the margin are the contender's. */
export function gamesCsv({ experiment, fixtures }: Tally, mark: DecimalMark = "."): string {
  const [headings = [], ...halves] = halfColumns(experiment);
  const header = [
    ...["Series", "Game", "Seed", "Contender", "Opponent", "Army", "Opposing army", "Bot", "Opposing bot"],
    ...["Score", "VP", "Opposing VP", "Margin", "Went first", "Had the edge"],
    ...headings,
  ];
  const rows = fixtures
    .flatMap(({ legs }) => legs)
    .flatMap(({ series, number, log }) => {
      const [contenders, names] = [contenderNames(series, IN_FULL), armyNames(series, IN_FULL)];
      return loggedGames(log).map(({ index, share, vp, first, edge }) => {
        const { seed, scored, armies } = seatingOf(series, index);
        return [
          ...[number + 1, index + 1, seed, ...contenders],
          ...[
            names[armies[scored]],
            names[armies[opponent(scored)]],
            ...series.bots.map((bot) => LEVEL_NAMES[bot]),
          ],
          ...[share, ...vp, vp[0] - vp[1], contenders[first], contenders[edge]],
          ...(halves[number] ?? []),
        ];
      });
    });
  return writeCsv([header, ...rows], mark);
}

function cells(estimate: Estimate | undefined): (number | null)[] {
  if (!estimate) return [null, null, null];
  return [estimate.value, ...estimate.interval].map((value) => Number(value.toFixed(4)));
}

/** A row for each kind of fighter in each series, with the figures for one of them in one game. */
export function fightersCsv(tally: Tally, mark: DecimalMark = "."): string {
  const [headings = [], ...halves] = halfColumns(tally.experiment);
  const figures = ["Damage", "Kills", "Survival", "Damage a point", "Kills a point"];
  const header = [
    ...["Series", "Games", "Army", "Fighter", "Count", "Cost"],
    ...figures.flatMap((figure) => [figure, `${figure} low`, `${figure} high`]),
    ...headings,
  ];
  const rows = findingsOf(tally).series.flatMap((found, number) =>
    (found?.armies ?? []).flatMap((army) =>
      army.fighters.map(({ name, count, cost, damage, kills, survival, perPoint }) => [
        ...[number + 1, found?.games ?? 0, army.fullName, name, count, cost],
        ...[damage, kills, survival, perPoint?.damage, perPoint?.kills].flatMap(cells),
        ...(halves[number] ?? []),
      ]),
    ),
  );
  return writeCsv([header, ...rows], mark);
}
