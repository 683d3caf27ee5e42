import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { TRIALS } from "../coach/trials";
import { bundledWorker } from "../games/bundle";
import { chosen } from "../judges/examiners";
import type { Figures } from "../run";

const GAMES = 60;
/** Master's games are slow to play, and so are play-outs. */
const SLOW_GAMES = 40;
/** These are quick, and the share is too near its target to tell from fewer. */
const GRID_NOVICE_GAMES = 240;
const LEAST_SHARE = 0.9;

/** Whether the coach blames the right side and the right move. COACH names the trials, such as `might-novice`. */
export default async function coach(): Promise<Figures> {
  const script = await bundledWorker(new URL("../coach/worker.ts", import.meta.url));
  const figures: Figures = {};
  for (const name of chosen("COACH", Object.keys(TRIALS))) {
    const tasks =
      name === "grid-novice" ? GRID_NOVICE_GAMES : /master|play-outs/.test(name) ? SLOW_GAMES : GAMES;
    const totals: Figures = {};
    await runInPool({ script, data: name, tasks, workers: availableParallelism() }, (answer) => {
      for (const [key, value] of Object.entries(answer as Figures)) totals[key] = (totals[key] ?? 0) + value;
    });
    for (const [key, total] of Object.entries(totals)) figures[`${name}-${key}`] = total / tasks;
    if (totals.share === undefined) continue;
    const misses = totals.share / tasks < LEAST_SHARE;
    console.error(`${name}: ${totals.share} of ${tasks}${misses ? "  MISSES ITS TARGET" : ""}`);
    if (misses) process.exitCode = 1;
  }
  return figures;
}
