import type { Decision } from "../../bots/bot";
import type { GameTypes } from "../../core/game";
import { freshIdentity } from "../storage/identity";
import type { Question } from "./question";

export type Think = typeof think;

interface Waiting {
  readonly answer: (decision: Decision<GameTypes>) => void;
  readonly fail: (error: Error) => void;
}

const PATIENCE = 60_000;
const waiting: Waiting[] = [];
let worker: Worker | null = null;

/** The next question starts a new worker. */
function giveUp(cause: string): void {
  worker?.terminate();
  worker = null;
  for (const { fail } of waiting.splice(0)) fail(new Error(cause));
}

function startWorker(): Worker {
  const started = new Worker(new URL("./think.worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Decision<GameTypes>>) => waiting.shift()?.answer(data);
  started.onerror = (event) => {
    event.preventDefault();
    giveUp(event.message || "its part of Might & Fate could not be loaded");
  };
  return started;
}

export async function think<G extends GameTypes>(question: Omit<Question<G>, "seed">): Promise<Decision<G>> {
  worker ??= startWorker();
  worker.postMessage({ ...question, seed: freshIdentity().seed });
  const timer = setTimeout(() => giveUp("it gave no answer in a minute"), PATIENCE);
  try {
    const decision = await new Promise<Decision<GameTypes>>((answer, fail) => waiting.push({ answer, fail }));
    return decision as Decision<G>;
  } finally {
    clearTimeout(timer);
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
