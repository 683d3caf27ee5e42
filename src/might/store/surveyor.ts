import { latestOnly } from "../../shared/kit/latest-only";
import { createWorkerClient } from "../../shared/kit/worker";
import type { Answers, Question } from "./survey";

// In a crowd a survey takes many frames, which would make the pointer stutter.
const worker = createWorkerClient<Question, unknown>(
  () => new Worker(new URL("./bands.worker.ts", import.meta.url), { type: "module" }),
);
let failed = false;
const inTurn = latestOnly();

/** Works it out in a worker, or here once that has failed. */
async function answer<Kind extends keyof Answers>(question: Question<Kind>): Promise<Answers[Kind]> {
  if (failed) return (await import("./survey")).survey(question);
  return (worker.ask(question) as Promise<Answers[Kind]>).catch(() => {
    failed = true;
    return answer(question);
  });
}

/** Undefined if another of its kind was asked while it waited. */
export function ask<Kind extends keyof Answers>(
  question: Question<Kind>,
): Promise<Answers[Kind] | undefined> {
  return inTurn(question.kind, () => answer(question));
}
