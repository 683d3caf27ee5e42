import { latestOnly } from "../../shared/kit/latest-only";
import { createWorkerClient } from "../../shared/kit/worker";
import type { Danger, dangersTo } from "../rules/threat";

type Question = Parameters<typeof dangersTo>;

const worker = createWorkerClient<Question, Danger[]>(
  () => new Worker(new URL("./threats.worker.ts", import.meta.url), { type: "module" }),
);
const inTurn = latestOnly();

/** Works them out in a worker. Undefined if it was asked again while this waited. */
export function dangersFor(...question: Question): Promise<Danger[] | undefined> {
  return inTurn("dangers", () => worker.ask(question));
}
