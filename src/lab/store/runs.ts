import { once, throttle } from "es-toolkit";
import { create } from "zustand";
import { freshId } from "../../shared/storage/identity";
import type { Experiment } from "../content/experiment";
import { batchOf, unplayed } from "./batch";
import type { Plan } from "./plan";
import { readRuns, writeRuns, type Run } from "./stored-runs";

interface Runs {
  /** Newest first. */
  readonly runs: readonly Run[];
  readonly loaded: boolean;
  /** Some earlier runs, or all, could not be read. */
  readonly unread: boolean;
  /** The ids of those whose latest results could not be stored. */
  readonly unstored: readonly string[];
}

/** Of the lab's own, and as many again of Test this warband, so that neither pushes out the other. */
const MAX_RUNS = 10;
const STORE_EVERY_MS = 2000;

export const useRuns = create<Runs>(() => ({ runs: [], loaded: false, unread: false, unstored: [] }));

async function store(run: Run, dropped: readonly Run[] = []): Promise<void> {
  const failed = await writeRuns([run], dropped).then(
    () => [],
    () => [run.id],
  );
  useRuns.setState(({ unstored }) => ({ unstored: [...unstored.filter((id) => id !== run.id), ...failed] }));
}

function keepStored(run: Run): void {
  const soon = throttle(() => void store(run), STORE_EVERY_MS);
  run.batch.progress.subscribe(({ state }) => {
    soon();
    if (state !== "running") soon.flush();
  });
}

/** Never rejects. */
export const loadRuns = once(async (): Promise<void> => {
  const read = await readRuns().catch((): (Run | null)[] => [null]);
  const { runs } = useRuns.getState();
  const earlier = read
    .filter((run) => run !== null)
    .filter((run) => !runs.some(({ id }) => id === run.id))
    .sort((one, other) => other.startedAt - one.startedAt);
  earlier.forEach(keepStored);
  useRuns.setState({ runs: [...runs, ...earlier], loaded: true, unread: read.includes(null) });
});

function alike(run: Run): Run[] {
  return useRuns.getState().runs.filter(({ tested }) => (tested === null) === (run.tested === null));
}

/** One of each sort at a time, since each would take every core. */
export function carryOn(run: Run): void {
  for (const other of alike(run)) if (other !== run) other.batch.stop();
  run.batch.start();
}

/** The experiment must have no problems. */
export function startRun(plan: Plan, experiment: Experiment, tested: string | null): Run {
  const run = { id: freshId(), startedAt: Date.now(), plan, tested, batch: batchOf(unplayed(experiment)) };
  const dropped = alike(run).slice(MAX_RUNS - 1);
  carryOn(run);
  useRuns.setState(({ runs }) => ({ runs: [run, ...runs.filter((each) => !dropped.includes(each))] }));
  keepStored(run);
  void store(run, dropped);
  return run;
}
