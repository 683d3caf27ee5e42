import type { GameTypes } from "../../base/core/game";
import { createWorkerClient } from "../kit/worker";
import { freshIdentity } from "../storage/identity";
import type { Counsel, Request } from "./question";

/** The worker holds a game's bots and their weights, so none of them loads until the first question. */
export function counselInWorker<G extends GameTypes>(startWorker: () => Worker): Counsel<G> {
  const { ask } = createWorkerClient<Request<G>, unknown>(startWorker);
  return {
    think: (question) => ask({ ...question, seed: freshIdentity().seed }),
    warn: ask,
    weigh: ask,
  } as Counsel<G>;
}
