import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";

const GAMES = 400;
/** Tune on seeds below 400,000. Once any of these has swayed a choice, report on fresh ones. */
const FIRST_SEEDS: Record<string, number> = { quick: 500_001, solo: 600_001, demo: 700_001, grid: 400_001 };

/** OPENINGS names the games to play, with commas between. */
export default async function openings(): Promise<Figures> {
  const names = (process.env.OPENINGS ?? "quick,solo,demo").split(",");
  const unknown = names.find((name) => !Object.hasOwn(FIRST_SEEDS, name));
  if (unknown !== undefined)
    throw new Error(`OPENINGS has no game "${unknown}". Choose from ${Object.keys(FIRST_SEEDS).join(", ")}.`);
  const script = await bundledWorker(new URL("../openings/worker.ts", import.meta.url));
  const scores: Figures = {};
  for (const name of names) {
    let total = 0;
    const data = { name, firstSeed: FIRST_SEEDS[name] };
    await runInPool(
      { script, data, tasks: GAMES, workers: availableParallelism() },
      (score) => (total += score as number),
    );
    scores[name] = total / GAMES;
  }
  if (Object.values(scores).some((score) => score < 0.45 || score > 0.55)) process.exitCode = 1;
  return scores;
}
