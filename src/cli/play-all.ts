import type { Worker } from "node:worker_threads";
import { must } from "../base/core/result";
import type { Digest } from "../lab/run/game/digest";
import type { Series } from "../lab/run/game/series";
import type { PlayAll, Task } from "../lab/run/search/search";
import { ask, withPool } from "./pool";
import type { SimAnswer, SimTask } from "./sim-worker";

/** The build puts it beside the bundle of this file. */
const WORKER = new URL("sim-worker.js", import.meta.url);

const lastSent = new WeakMap<Worker, Series>();

async function playOn(worker: Worker, { series, index }: Task, save: boolean): Promise<SimAnswer> {
  const task: SimTask = { index, save, ...(lastSent.get(worker) !== series && { series }) };
  lastSent.set(worker, series);
  return (await ask(worker, task)) as SimAnswer;
}

interface Run {
  readonly series: Series;
  readonly games: number;
  readonly save: boolean;
  readonly workers: number;
}

/** Games end in any order. */
export function playSeries(
  { series, games, save, workers }: Run,
  onGame: (answer: SimAnswer, index: number) => void,
): Promise<void> {
  return withPool({ script: WORKER, data: null, workers }, (pool) =>
    pool.run(games, async (worker, index) => onGame(await playOn(worker, { series, index }, save), index)),
  );
}

interface Threads {
  readonly workers: number;
  /** A bundle of `sim-worker.ts`, for code that is not itself bundled beside one. */
  readonly script?: URL;
  readonly onGame?: () => void;
}

/** Lends `use` a `PlayAll`, whose threads end when it does. */
export function withPlayAll<T>(
  { workers, script = WORKER, onGame }: Threads,
  use: (play: PlayAll) => Promise<T>,
): Promise<T> {
  return withPool({ script, data: null, workers }, (pool) =>
    use(async (tasks) => {
      const digests = new Array<Digest>(tasks.length);
      await pool.run(tasks.length, async (worker, n) => {
        digests[n] = (await playOn(worker, must(tasks[n], "task"), false)).digest;
        onGame?.();
      });
      return digests;
    }),
  );
}
