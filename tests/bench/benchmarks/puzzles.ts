import { meanBy } from "es-toolkit";
import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { READY_PUZZLES } from "../../../src/might/content/puzzles/puzzles";
import { isClear } from "../../../training/puzzles/play-outs";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";
import type { Checked } from "../teaching/worker";

/** Plays each answer out against its two rivals on fresh dice, and asks today's weights about them. */
export default async function puzzles(): Promise<Figures> {
  const script = await bundledWorker(new URL("../teaching/worker.ts", import.meta.url));
  const all: Checked[] = [];
  await runInPool(
    { script, data: "puzzles", tasks: READY_PUZZLES.length, workers: availableParallelism() },
    (checked, n) => (all[n] = checked as Checked),
  );
  for (const [n, { leads, fails }] of all.entries()) {
    const told = Object.entries(leads).map(
      ([rival, { chance, margin }]) =>
        `${rival} ${chance.mean.toFixed(2)} ± ${chance.error.toFixed(2)} wins, ${margin.mean.toFixed(1)} ± ${margin.error.toFixed(1)} VP`,
    );
    const { idea } = READY_PUZZLES[n]!;
    console.error(`${n + 1}. ${idea}: ${told.join(", ")}${fails ? "" : ", but the weights pass a rival"}`);
  }
  const ahead = (errors: number): number =>
    all.filter(({ leads }) => Object.values(leads).every((lead) => isClear(lead, errors))).length;
  const judged = all.filter(({ fails }) => fails).length;
  if (judged < all.length) process.exitCode = 1;
  return {
    puzzles: all.length,
    leadOverObvious: meanBy(all, ({ leads }) => leads.obvious.chance.mean),
    leadOverNext: meanBy(all, ({ leads }) => leads.next.chance.mean),
    aheadOfBoth: ahead(0),
    byTwoErrors: ahead(2),
    weightsAgree: judged,
  };
}
