export interface WorkerClient<Request, Answer> {
  /** Requests are answered in order. If the worker throws, dies or hangs, all that are waiting fail. */
  readonly ask: (request: Request) => Promise<Answer>;
  /** Requests that are waiting then never settle. */
  readonly terminate: () => void;
}

interface Waiting<Answer> {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: Error) => void;
}

/**
 * Starts a worker at the first request, and another at the first after a failure.
 * The caller writes `startWorker`, because the bundler must see each worker's path where it is constructed.
 */
export function createWorkerClient<Request, Answer>(
  startWorker: () => Worker,
  timeoutMinutes = 1,
): WorkerClient<Request, Answer> {
  const waiting: Waiting<Answer>[] = [];
  let worker: Worker | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function terminate(): void {
    clearTimeout(timer);
    waiting.length = 0;
    if (!worker) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
  }

  function fail(cause: string): void {
    for (const { reject } of waiting) reject(new Error(cause));
    terminate();
  }

  /** Time spent behind another request doesn't count. */
  function timeNext(): void {
    clearTimeout(timer);
    if (waiting.length === 0) return;
    const limit = timeoutMinutes === 1 ? "a minute" : `${timeoutMinutes} minutes`;
    timer = setTimeout(() => fail(`it gave no answer in ${limit}`), timeoutMinutes * 60_000);
  }

  function connect(): Worker {
    const started = startWorker();
    started.onmessage = ({ data }: MessageEvent<Answer>) => {
      waiting.shift()?.resolve(data);
      timeNext();
    };
    started.onerror = (event) => {
      event.preventDefault();
      fail(event.message || "its part of Might & Fate could not be loaded");
    };
    return started;
  }

  function ask(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      worker ??= connect();
      worker.postMessage(request);
      waiting.push({ resolve, reject });
      if (waiting.length === 1) timeNext();
    });
  }

  return { ask, terminate };
}
