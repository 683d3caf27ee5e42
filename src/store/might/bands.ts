import type { State } from "../../rules/might/state";
import { bandPaths } from "./band-paths";

interface Question {
  readonly state: State;
  readonly answer: (paths: string[]) => void;
}

// In a crowd the bands take several frames to work out, which would make the first inch of a drag stutter.
const waiting: Question[] = [];
let worker: Worker | null | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL("./bands.worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<string[]>) => waiting.shift()?.answer(data);
  started.onerror = (event) => {
    event.preventDefault();
    worker = null;
    for (const { state, answer } of waiting.splice(0)) answer(bandPaths(state));
  };
  return started;
}

/** Works them out in a worker, or here if that can't be loaded. */
export function bandsFor(state: State): Promise<string[]> {
  if (worker === undefined) worker = startWorker();
  if (worker === null) return Promise.resolve(bandPaths(state));
  worker.postMessage(state);
  return new Promise((answer) => waiting.push({ state, answer }));
}
