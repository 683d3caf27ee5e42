import type { Decision } from "../../base/core/bot";
import type { GameTypes } from "../../base/core/game";
import { createWorkerClient } from "../kit/worker";
import { freshIdentity } from "../storage/identity";
import type { Question, Think } from "./question";

/** The worker holds a game's bots, so none of them loads until the first question. */
export function thinkInWorker<G extends GameTypes>(startWorker: () => Worker): Think<G> {
  const { ask } = createWorkerClient<Question<G>, Decision<G>>(startWorker);
  return (question) => ask({ ...question, seed: freshIdentity().seed });
}
