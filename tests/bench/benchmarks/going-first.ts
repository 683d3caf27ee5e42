import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import { VARIANTS } from "../going-first/variants";
import type { Figures } from "../run";

const GAMES = 600;

/** The score of whoever goes first in the grid game's first game turn. */
export default async function goingFirst(): Promise<Figures> {
  const script = await bundledWorker(new URL("../going-first/worker.ts", import.meta.url));
  const scores: Figures = {};
  for (const data of Object.keys(VARIANTS)) {
    let total = 0;
    await runInPool(
      { script, data, tasks: GAMES, workers: availableParallelism() },
      (score) => (total += score as number),
    );
    scores[data] = total / GAMES;
  }
  return scores;
}
