import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { soakGame } from "../games/soak-game";
import type { Figures } from "../run";

export default async function soak(): Promise<Figures> {
  const games = Number(process.env.SOAK_GAMES ?? 10_000);
  if (!Number.isInteger(games) || games < 1) throw new Error("SOAK_GAMES must be a whole number above 0");
  const work = { script: await bundledWorker(), data: { job: "soak" }, tasks: games };
  const tally = { games: 0, novice: 0, veteran: 0, master: 0, faults: 0 };
  const began = performance.now();
  await runInPool({ ...work, workers: availableParallelism() }, (answer, seed) => {
    const { game, level, fault } = answer as ReturnType<typeof soakGame>;
    tally[level]++;
    if (++tally.games % 500 === 0) console.error(`${tally.games} of ${games} games`);
    if (!fault) return;
    tally.faults++;
    console.error(`fault: seed ${seed}, ${game}, ${level}: ${fault.kind}: ${fault.detail}`);
    process.exitCode = 1;
  });
  return { ...tally, seconds: (performance.now() - began) / 1000 };
}
