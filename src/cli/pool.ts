import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { parentPort, Worker } from "node:worker_threads";
import { must } from "../base/core/result";

interface Job {
  /** A module that calls `answerTasks`. */
  readonly script: URL;
  /** Its `workerData`. */
  readonly data: unknown;
  readonly tasks: number;
  readonly workers: number;
}

/** A bot makes a gigabyte of short-lived garbage a second, and threads get in each other's way in collecting it. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 192 };

/** With V8's usual appetite for inlining, compiling the bots takes longer than it saves in hundreds of games. */
const INLINING = "--max-inlined-bytecode-size-cumulative=200";

function startWorker({ script, data }: Pick<Job, "script" | "data">): Worker {
  setFlagsFromString(INLINING);
  return new Worker(script, { workerData: data, resourceLimits: RESOURCE_LIMITS });
}

/** Sends a thread a task, and waits for its answer. */
export async function ask(worker: Worker, task: unknown): Promise<unknown> {
  worker.postMessage(task);
  const answers: unknown[] = await once(worker, "message");
  return answers[0];
}

export interface Pool {
  /** Hands numbered tasks to whichever thread is free. Batches take turns. */
  run(tasks: number, work: (worker: Worker, task: number) => Promise<void>): Promise<void>;
}

/** Threads start when they are first needed, and stay warm until `use` has ended. */
export async function withPool<T>(job: Omit<Job, "tasks">, use: (pool: Pool) => Promise<T>): Promise<T> {
  const workers: Worker[] = [];
  let latest = Promise.resolve();
  const runBatch: Pool["run"] = async (tasks, work) => {
    while (workers.length < Math.min(job.workers, tasks)) workers.push(startWorker(job));
    let next = 0;
    await Promise.all(
      workers.map(async (worker) => {
        while (next < tasks) await work(worker, next++);
      }),
    );
  };
  try {
    return await use({ run: (tasks, work) => (latest = latest.then(() => runBatch(tasks, work))) });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** One batch, in which a task is only its number. Answers arrive in any order. */
export function runInPool(job: Job, onAnswer: (answer: unknown, task: number) => void): Promise<void> {
  return withPool(job, (pool) =>
    pool.run(job.tasks, async (worker, task) => onAnswer(await ask(worker, task), task)),
  );
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Its default types a task that is only a number.
export function answerTasks<Task = number>(answer: (task: Task) => unknown): void {
  const port = must(parentPort, "parent thread");
  port.on("message", (task: Task) => {
    port.postMessage(answer(task));
  });
}
