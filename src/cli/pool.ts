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

async function ask(worker: Worker, task: number): Promise<unknown> {
  worker.postMessage(task);
  const answers: unknown[] = await once(worker, "message");
  return answers[0];
}

/** Hands numbered tasks to whichever thread is free. Answers arrive in any order. */
export async function runInPool(job: Job, onAnswer: (answer: unknown, task: number) => void): Promise<void> {
  const workers = Array.from({ length: Math.min(job.workers, job.tasks) }, () => startWorker(job));
  let next = 0;
  const runWorker = async (worker: Worker): Promise<void> => {
    while (next < job.tasks) {
      const task = next++;
      onAnswer(await ask(worker, task), task);
    }
  };
  try {
    await Promise.all(workers.map(runWorker));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export function answerTasks(answer: (task: number) => unknown): void {
  const port = must(parentPort, "parent thread");
  port.on("message", (task: number) => {
    port.postMessage(answer(task));
  });
}
