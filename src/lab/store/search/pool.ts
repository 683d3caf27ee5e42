import type { Digest } from "../../run/game/digest";
import type { PlayAll } from "../../run/search/search";
import { defaultWorkerCount, startTaskWorker, type TaskWorker } from "../client";

export interface Pool {
  /** Rejects if a worker fails, which also closes the pool. */
  readonly play: PlayAll;
  /** Batches in progress, and any later ones, then never settle. */
  readonly close: () => void;
}

export interface PoolOptions {
  /** 1 for work in the background. */
  readonly workers?: number;
  readonly onGame?: () => void;
  readonly startWorker?: () => TaskWorker;
}

/** The browser's `PlayAll`. Its workers start with their first game, and stay warm until it is closed. */
export function openPool({
  workers: size = defaultWorkerCount(),
  onGame,
  startWorker = startTaskWorker,
}: PoolOptions = {}): Pool {
  const workers = Array.from({ length: size }, () => startWorker());
  let isClosed = false;

  function close(): void {
    isClosed = true;
    for (const worker of workers) worker.terminate();
  }

  const play: PlayAll = async (tasks) => {
    const digests: Digest[] = [];
    // The workers all draw from this one iterator.
    const queue = tasks.entries();
    async function drain(worker: TaskWorker): Promise<void> {
      for (const [place, task] of queue) {
        if (isClosed) return new Promise(() => undefined);
        digests[place] = await worker.play(task);
        onGame?.();
      }
    }
    try {
      await Promise.all(workers.map(drain));
      return digests;
    } catch (error) {
      close();
      throw error;
    }
  };

  return { play, close };
}
