import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { countBy } from "es-toolkit";
import { must } from "../../src/base/core/result";
import { seedOption, whole } from "../../src/cli/flags";
import { ask, withPool, type Pool } from "../../src/cli/pool";
import { drawSeed } from "../../src/lab/run/game/series";
import type { ReadyPuzzle } from "../../src/might/content/puzzles/puzzle";
import { bundledWorker } from "../../tests/bench/games/bundle";

import type { Candidate, Found } from "./examine";
import { IDEAS } from "./ideas";
import type { Task } from "./worker";

const FILE = "src/might/content/puzzles/puzzles.json";
const THREADS = 2;
/** Games are searched so many at a time, until there are enough puzzles. */
const BATCH = 100;
/** No more puzzles come from one game, and none from the same round of it. */
const FROM_A_GAME = 2;

const began = performance.now();
function say(done: string): void {
  console.error(`${String(Math.round((performance.now() - began) / 1000)).padStart(4)} s  ${done}`);
}

/** In the order of the tasks, so that the threads' timing changes nothing. */
async function answersTo<T>(pool: Pool, tasks: readonly Task[]): Promise<T[]> {
  const answers: T[] = [];
  await pool.run(tasks.length, async (worker, index) => {
    answers[index] = (await ask(worker, tasks[index])) as T;
  });
  return answers;
}

interface Chosen {
  readonly from: Candidate;
  readonly puzzle: Found;
}

/** Adds to those chosen. It tries the ideas that have fewest so far, and of each the candidate with the widest gap. */
async function choose(
  pool: Pool,
  candidates: readonly Candidate[],
  chosen: Chosen[],
  wanted: number,
): Promise<void> {
  let left = candidates.toSorted((one, other) => other.gap - one.gap);
  const countOf = (idea: string): number => chosen.filter(({ from }) => from.idea === idea).length;
  function isWelcome({ game, scene, idea }: Candidate): boolean {
    const siblings = chosen.filter(({ from }) => from.game === game);
    return (
      countOf(idea) < (IDEAS.find(({ name }) => name === idea)?.titles.length ?? 0) &&
      siblings.length < FROM_A_GAME &&
      siblings.every(({ from }) => from.scene.round !== scene.round)
    );
  }
  left = left.filter(isWelcome);
  while (chosen.length < wanted && left.length > 0) {
    const batch = left.toSorted((one, other) => countOf(one.idea) - countOf(other.idea)).slice(0, THREADS);
    const results = await answersTo<Found | string>(
      pool,
      batch.map((candidate) => ({ candidate })),
    );
    for (const [index, from] of batch.entries()) {
      const puzzle = must(results[index], "result");
      if (typeof puzzle !== "string" && isWelcome(from) && chosen.length < wanted)
        chosen.push({ from, puzzle });
      say(`${chosen.length} of ${wanted}: ${from.idea}, ${typeof puzzle === "string" ? puzzle : "sound"}`);
    }
    left = left.filter((each) => !batch.includes(each) && isWelcome(each));
  }
}

function titledInOrder(found: readonly Found[]): ReadyPuzzle[] {
  return found
    .toSorted((one, other) => one.hardness - other.hardness)
    .map(({ hardness: _, id, ...puzzle }, index, all) => {
      const earlier = all.slice(0, index).filter(({ idea }) => idea === puzzle.idea).length;
      return {
        id,
        title: must(IDEAS.find(({ name }) => name === puzzle.idea)?.titles[earlier], "title"),
        ...puzzle,
      };
    });
}

const { seed, games, count } = new Command("npm run puzzles --")
  .description("Finds puzzles in games between Veterans, and rewrites the ready-made ones.")
  .addOption(seedOption())
  .option("--games <number>", "the most games to search", whole(BATCH, 100_000), 5000)
  .option("--count <number>", "how many puzzles to write", whole(1, 50), 30)
  .parse()
  .opts<{ seed: number; games: number; count: number }>();

const script = await bundledWorker(new URL("worker.ts", import.meta.url));
const found = await withPool({ script, data: null, workers: THREADS }, async (pool) => {
  const chosen: Chosen[] = [];
  for (let played = 0; played < games && chosen.length < count; played += BATCH) {
    const tasks = Array.from({ length: BATCH }, (_, game) => ({ game: drawSeed(seed, played + game) }));
    const candidates = (await answersTo<Candidate[]>(pool, tasks)).flat();
    say(`${played + BATCH} games, and ${candidates.length} more candidates`);
    await choose(pool, candidates, chosen, count);
  }
  return chosen.map(({ puzzle }) => puzzle);
});
if (found.length < count) {
  console.error(
    `${games} games gave only ${found.length} puzzles, so nothing was written. Try more --games.`,
  );
  process.exit(1);
}
const lines = titledInOrder(found).map((puzzle) => JSON.stringify(puzzle));
writeFileSync(new URL(`../../${FILE}`, import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
say(`${FILE} has ${JSON.stringify(countBy(found, ({ idea }) => idea))}`);
