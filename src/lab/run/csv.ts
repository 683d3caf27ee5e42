import { LEVEL_NAMES } from "../../base/core/level";
import { opponent } from "../../base/core/side";
import { writeCsv } from "../../base/files/lists/cells";
import type { Estimate, Findings } from "../content/findings";
import { armyNames, contenderNames } from "../words/names";
import { loggedGames } from "./game-log";
import { seatingOf } from "./game/series";
import type { Tally } from "./tally";

/** A row for each game that counts. The score and the margin are the contender's. */
export function gamesCsv({ fixtures }: Tally): string {
  const header = [
    ...["Series", "Game", "Seed", "Contender", "Opponent", "Army", "Opposing army", "Bot", "Opposing bot"],
    ...["Score", "VP", "Opposing VP", "Margin", "Went first", "Had the edge"],
  ];
  const rows = fixtures
    .flatMap(({ legs }) => legs)
    .flatMap(({ series, number, log }) => {
      const [contenders, names] = [contenderNames(series), armyNames(series)];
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
        ];
      });
    });
  return writeCsv([header, ...rows]);
}

function cells(estimate: Estimate | undefined): (number | null)[] {
  if (!estimate) return [null, null, null];
  return [estimate.value, ...estimate.interval].map((value) => Number(value.toFixed(4)));
}

/** A row for each kind of fighter in each series, with the figures for one of them in one game. */
export function fightersCsv({ series }: Findings): string {
  const figures = ["Damage", "Kills", "Survival", "Damage a point", "Kills a point"];
  const header = [
    ...["Series", "Games", "Army", "Fighter", "Count", "Cost"],
    ...figures.flatMap((figure) => [figure, `${figure} low`, `${figure} high`]),
  ];
  const rows = series.flatMap((found, number) =>
    (found?.armies ?? []).flatMap((army) =>
      army.fighters.map(({ name, count, cost, damage, kills, survival, perPoint }) => [
        ...[number + 1, found?.games ?? 0, army.name, name, count, cost],
        ...[damage, kills, survival, perPoint?.damage, perPoint?.kills].flatMap(cells),
      ]),
    ),
  );
  return writeCsv([header, ...rows]);
}
