import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import { chosen } from "../judges/examiners";
import { logisticFit } from "../judges/logistic";
import type { Forecasts } from "../judges/subject";
import type { Figures } from "../run";

/** For each game, who plays both sides, and how often. */
const GAMES = { might: { veteran: 2000, master: 300 }, grid: { veteran: 2000, master: 1000 } };
const MOST_RATIO = 0.9;
const MOST_GAP = 0.04;

function measured(games: readonly Forecasts[]): Figures {
  // Each side's own chance, since it can't see the other's secrets.
  const rows = games.flatMap(({ score, moments }) =>
    moments.flatMap(({ round, leads, chances }) => [
      { round, leads, chance: chances.A, score },
      { round, leads: leads.map((lead) => -lead), chance: chances.B, score: 1 - score },
    ]),
  );
  type Row = (typeof rows)[number];
  const mean = (some: readonly Row[], of: (row: Row) => number) =>
    some.reduce((sum, row) => sum + of(row), 0) / some.length;
  // The baseline is fitted to the very games that it is scored on, which can only flatter it.
  const fits = new Map(
    [...new Set(rows.map(({ round }) => round))].map((round) => [
      round,
      logisticFit(rows.filter((row) => row.round === round)),
    ]),
  );
  const brier = mean(rows, ({ chance, score }) => (chance - score) ** 2);
  const baseline = mean(rows, ({ round, leads, score }) => (fits.get(round)!(leads) - score) ** 2);
  const gaps = [0, 1, 2, 3, 4].map((fifth) => {
    const within = rows.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
    const [said, happened] = [mean(within, ({ chance }) => chance), mean(within, ({ score }) => score)];
    console.error(
      `  said ${said.toFixed(3)}, happened ${happened.toFixed(3)}, in ${within.length} positions`,
    );
    return Math.abs(said - happened);
  });
  return { brier, baseline, ratio: brier / baseline, gap: Math.max(...gaps) };
}

/** The win chance before each activation of held-out games. CALIBRATION names the runs, such as `might-veteran`. */
export default async function calibration(): Promise<Figures> {
  const runs = new Map(
    Object.entries(GAMES).flatMap(([game, levels]) =>
      Object.entries(levels).map(
        ([level, tasks]) => [`${game}-${level}`, { data: { game, level }, tasks }] as const,
      ),
    ),
  );
  const names = chosen("CALIBRATION", [...runs.keys()]);
  const script = await bundledWorker(new URL("../judges/worker.ts", import.meta.url));
  const figures: Figures = {};
  for (const name of names) {
    console.error(name);
    const games: Forecasts[] = [];
    await runInPool(
      { script, ...runs.get(name)!, workers: availableParallelism() },
      (game, n) => (games[n] = game as Forecasts),
    );
    const found = measured(games);
    if (!(found.ratio! <= MOST_RATIO && found.gap! <= MOST_GAP)) process.exitCode = 1;
    for (const [key, value] of Object.entries(found)) figures[`${name}-${key}`] = value;
  }
  return figures;
}
