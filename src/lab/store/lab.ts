import { create } from "zustand";
import { deepEqual } from "../../base/core/equal";
import type { Experiment, MatchUp } from "../content/experiment";
import { batchOf, type Batch } from "./batch";
import { following } from "./changes";
import { planOf, usualPlan, type Plan } from "./plan";

interface LabState {
  readonly game: MatchUp["game"];
  readonly plans: Readonly<Record<MatchUp["game"], Plan>>;
  /** Newest first. */
  readonly batches: readonly Batch[];
  /** Null while the set-up is showing. */
  readonly shown: Batch | null;
}

const MAX_BATCHES = 10;

/** Outlasts a visit to any other screen. */
export const useLab = create<LabState>(() => ({
  game: "might",
  plans: { might: usualPlan("might"), grid: usualPlan("grid") },
  batches: [],
  shown: null,
}));

function setPlan(plan: Plan): void {
  const { game } = plan.matchUp;
  useLab.setState(({ plans }) => ({ game, plans: { ...plans, [game]: plan } }));
}

export function editPlan(edit: Partial<Plan>): void {
  const { game, plans } = useLab.getState();
  const { matchUp, changed } = plans[game];
  setPlan({
    ...plans[game],
    changed: edit.matchUp ? following(matchUp, edit.matchUp, changed) : changed,
    ...edit,
  });
}

export function showBatch(batch: Batch): void {
  const { batches } = useLab.getState();
  const all = batches.includes(batch) ? batches : [batch, ...batches];
  useLab.setState({ shown: batch, batches: all.slice(0, MAX_BATCHES) });
}

/** One at a time, since each would take every core. */
export function carryOn(batch: Batch): void {
  for (const other of useLab.getState().batches) if (other !== batch) other.stop();
  batch.start();
}

export function runExperiment(experiment: Experiment): void {
  const batch = batchOf(experiment);
  carryOn(batch);
  showBatch(batch);
}

/** Brings its set-up too, as the start of the next experiment. */
export function openBatch(batch: Batch): void {
  setPlan(planOf(batch.experiment));
  showBatch(batch);
}

export function showSetUp(): void {
  useLab.setState({ shown: null });
}

/** Shows its results if they are showing already, as on the way back from the table; otherwise its set-up. */
export function openExperiment(experiment: Experiment): void {
  const { shown } = useLab.getState();
  if (shown && deepEqual(shown.experiment, experiment)) return;
  setPlan(planOf(experiment));
  showSetUp();
}
