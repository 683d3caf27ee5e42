import { readFileSync, writeFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { seededRandom } from "../src/base/core/dice";
import { layoutOf, WEIGHT_PARTS, weightsOf, type Learned } from "../src/base/learning/network";
import { ask, withPool, type Pool } from "../src/cli/pool";
import { drawSeed } from "../src/lab/run/game/series";
import { bundledWorker } from "../tests/bench/games/bundle";
import { courseNamed, COURSES } from "./courses";
import { firstWeights } from "./learner";
import type { Task } from "./worker";

/** Fixed, so that a seed gives the same weights on any machine. */
const THREADS = 2;
/** The threads' weights are averaged after so many steps. */
const STEPS_APART = 50;

async function onEach<T>(pool: Pool, taskFor: (thread: number) => Task): Promise<T[]> {
  const answers: T[] = [];
  await pool.run(THREADS, async (worker, thread) => {
    answers[thread] = (await ask(worker, taskFor(thread))) as T;
  });
  return answers;
}

async function train(name: string, seed: number, pool: Pool): Promise<void> {
  const { file, shape, generations, lambda, mends } = courseNamed(name);
  const path = new URL(`../${file}`, import.meta.url);
  const random = seededRandom(seed);
  const freshSeed = (): number => drawSeed(Math.floor(random() * 0x1_0000_0000), 0);
  const began = performance.now();
  const say = (done: string): void => {
    console.error(`${name}: ${done} after ${Math.round((performance.now() - began) / 1000)} s`);
  };
  let weights = mends
    ? weightsOf(JSON.parse(readFileSync(path, "utf8")) as Learned)
    : firstWeights(layoutOf(shape), random);

  for (const [number, { games, setUps, steps, rate }] of generations.entries()) {
    const share = { games: games / THREADS, setUps: setUps / THREADS, weights, plays: number > 0 };
    const held = await onEach<number>(pool, () => ({ kind: "play", seed: freshSeed(), ...share }));
    say(`${held.reduce((sum, each) => sum + each)} positions`);
    for (let done = 0; done < steps; done += STEPS_APART) {
      const lesson = { weights, steps: STEPS_APART, rate: rate * (1 - done / steps), lambda, mends };
      const learned = await onEach<Float64Array>(pool, () => ({
        kind: "learn",
        seed: freshSeed(),
        ...lesson,
      }));
      weights = weights.map((_, n) => learned.reduce((sum, each) => sum + (each[n] as number), 0) / THREADS);
    }
    const kept: Learned = { shape, weights: Array.from(weights, (each) => Math.round(each * WEIGHT_PARTS)) };
    writeFileSync(path, `${JSON.stringify(kept)}\n`);
    say(`generation ${number + 1} of ${generations.length} is in ${file}`);
  }
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError("It must be a whole number of up to nine digits.");
  return Number(text);
}

/** A game's further courses are named after it, and follow it. */
const gameOf = (course: string): string => course.replace(/-.*/, "");
const courses = Object.keys(COURSES);

const { game, seed } = new Command("npm run train --")
  .description("Learns each game's win chance from self-play, and rewrites its weights.")
  .addOption(new Option("--game <name>", "only this game").choices([...new Set(courses.map(gameOf))]))
  .option("--seed <number>", "the same seed gives the same weights", wholeNumber, 1)
  .parse()
  .opts<{ game?: string; seed: number }>();

const script = await bundledWorker(new URL("worker.ts", import.meta.url));
for (const name of courses.filter((each) => !game || gameOf(each) === game))
  await withPool({ script, data: name, workers: THREADS }, (pool) => train(name, seed, pool));
