import { availableParallelism } from "node:os";
import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { rulesGame } from "../games/rules-game";
import type { soakGame } from "../games/soak-game";
import type { Figures } from "../run";

/** Tuning uses games below this one. */
const FIRST_RULES_GAME = 1_000_000;
const LEAST_SCORE = 0.85;

export default async function soak(): Promise<Figures> {
  const games = Number(process.env.SOAK_GAMES ?? 10_000);
  if (!Number.isInteger(games) || games < 1) throw new Error("SOAK_GAMES must be a whole number above 0");
  const parts = process.env.SOAK?.split(",") ?? ["mixed", "rules"];
  if (parts.some((part) => part !== "mixed" && part !== "rules")) throw new Error("SOAK is mixed or rules");
  const work = { script: await bundledWorker(), tasks: games, workers: availableParallelism() };
  const tally = { games: 0, novice: 0, veteran: 0, master: 0, rulesGames: 0, faults: 0 };
  const began = performance.now();

  function note(which: string, fault: { kind: string; detail: string } | null): void {
    if (++tally.games % 500 === 0) console.error(`${tally.games} of ${games * parts.length} games`);
    if (!fault) return;
    tally.faults++;
    console.error(`fault: ${which}: ${fault.kind}: ${fault.detail}`);
    process.exitCode = 1;
  }

  if (parts.includes("mixed"))
    await runInPool({ ...work, data: { job: "soak" } }, (answer, seed) => {
      const { game, level, fault } = answer as ReturnType<typeof soakGame>;
      tally[level]++;
      note(`seed ${seed}, ${game}, ${level}`, fault);
    });
  let won = 0;
  if (parts.includes("rules"))
    await runInPool({ ...work, data: { job: "rules", first: FIRST_RULES_GAME } }, (answer, n) => {
      const { share, fault } = answer as ReturnType<typeof rulesGame>;
      tally.rulesGames++;
      won += share;
      note(`rules game ${FIRST_RULES_GAME + n}`, fault);
    });
  if (won < LEAST_SCORE * tally.rulesGames) process.exitCode = 1;
  const score = tally.rulesGames > 0 ? { veteranScore: won / tally.rulesGames } : {};
  return { ...tally, ...score, seconds: (performance.now() - began) / 1000 };
}
