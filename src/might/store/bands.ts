import { createWorkerClient } from "../../shared/kit/worker";
import type { State } from "../rules/state";
import { bandPaths } from "./band-paths";

// In a crowd the bands take several frames to work out, which would make the first inch of a drag stutter.
const worker = createWorkerClient<State, string[]>(
  () => new Worker(new URL("./bands.worker.ts", import.meta.url), { type: "module" }),
);
let failed = false;

/** Works them out in a worker, or here once that has failed. */
export async function bandsFor(state: State): Promise<string[]> {
  if (failed) return bandPaths(state);
  return worker.ask(state).catch(() => {
    failed = true;
    return bandPaths(state);
  });
}
