import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { add, noSums, shareFrom } from "../../../src/lab/run/statistics";
import { bundledWorker } from "../games/bundle";
import { chosen, EXAMINERS } from "../judges/examiners";
import type { Figures } from "../run";

/** Master's score in the matches that `sim` can't play. STRENGTH names them, such as `might-rush`. */
export default async function strength(): Promise<Figures> {
  const matches = new Map(
    Object.entries(EXAMINERS).flatMap(([game, examiner]) =>
      Object.entries(examiner.matches).map(
        ([match, terms]) => [`${game}-${match}`, { data: { game, match }, ...terms }] as const,
      ),
    ),
  );
  const names = chosen("STRENGTH", [...matches.keys()]);
  const script = await bundledWorker(new URL("../judges/worker.ts", import.meta.url));
  const scores: Figures = {};
  for (const name of names) {
    const { data, games, least } = matches.get(name)!;
    const [sums, tasks] = [noSums(), games / 2];
    await runInPool({ script, data, tasks, workers: availableParallelism() }, (score) =>
      add(sums, score as number),
    );
    const { value, interval } = shareFrom(sums, tasks);
    const [score, low, high] = [value, ...interval].map((share) => (100 * share).toFixed(1));
    console.error(
      `${name}: ${score}% (${low} to ${high}) in ${games} games${value < least ? "  MISSES ITS TARGET" : ""}`,
    );
    if (value < least) process.exitCode = 1;
    scores[name] = value;
  }
  return scores;
}
