import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import type { DecimalMark } from "../../base/files/lists/cells";
import { remembered } from "../../shared/storage/remembered";
import type { Experiment, MatchUp } from "../content/experiment";
import { following } from "./changes";
import { libraryOf } from "./library";
import { planOf, usualPlan, type Plan } from "./plan";
import { planSchema } from "./plan-schema";
import { startRun, useRuns } from "./runs";
import type { Run } from "./stored-runs";

interface LabState {
  readonly game: MatchUp["game"];
  readonly plans: Readonly<Record<MatchUp["game"], Plan>>;
  /** The id of a run. Null while the set-up is showing. */
  readonly shown: string | null;
  /** The id of the saved experiment whose page is open, so that a reload doesn't open it afresh. */
  readonly opened: string | null;
  /** For CSV. */
  readonly mark: DecimalMark;
}

/** Outlasts a visit to any other screen, and a reload. */
export const useLab = remembered<LabState>({
  name: "lab",
  version: 1,
  schema: z.object({
    game: z.enum(["might", "grid"]),
    plans: z.object({ might: planSchema, grid: planSchema }),
    shown: z.nullable(z.string()),
    opened: z.nullable(z.string()),
    mark: z.enum([".", ","]),
  }),
  initial: {
    game: "might",
    plans: { might: usualPlan("might"), grid: usualPlan("grid") },
    shown: null,
    opened: null,
    // A spreadsheet most likely has the browser's language.
    mark: (0.5).toLocaleString().includes(",") ? "," : ".",
  },
});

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

export function showRun({ id }: Run): void {
  useLab.setState({ shown: id });
}

export function runExperiment(plan: Plan, experiment: Experiment): void {
  showRun(startRun(plan, experiment, null));
}

/** Brings its set-up too, as the start of the next experiment. */
export function openRun(run: Run): void {
  setPlan(run.plan);
  showRun(run);
}

export function showSetUp(): void {
  useLab.setState({ shown: null });
}

/**
 * Shows its results if they are showing already, as on the way back from the table; otherwise its set-up.
 * Gives the function that closes it.
 */
export function openExperiment(id: string, experiment: Experiment): () => void {
  const { shown, opened } = useLab.getState();
  if (opened !== id) {
    const run = useRuns.getState().runs.find((each) => each.id === shown);
    setPlan(planOf(experiment, libraryOf()));
    useLab.setState({ opened: id, shown: deepEqual(run?.batch.experiment, experiment) ? shown : null });
  }
  return () => useLab.setState({ opened: null });
}
