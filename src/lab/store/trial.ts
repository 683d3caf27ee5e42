import { create } from "zustand";
import type { Warband } from "../../might/rules/warband";
import { trialOf } from "../run/match-ups";
import { problemsOf } from "../run/problems";
import { batchOf, type Batch } from "./batch";

interface Trial {
  /** The warband's, in the library. */
  readonly id: string;
  readonly warband: Warband;
  /** Null if there are problems. */
  readonly batch: Batch | null;
  readonly problems: readonly string[];
}

/** The latest Test this warband, which outlasts a visit to the lab. */
export const useTrial = create<{ readonly trial: Trial | null }>(() => ({ trial: null }));

export function testWarband(id: string, warband: Warband): void {
  useTrial.getState().trial?.batch?.stop();
  const experiment = trialOf(warband);
  const problems = problemsOf(experiment);
  const batch = problems.length === 0 ? batchOf(experiment) : null;
  batch?.start();
  useTrial.setState({ trial: { id, warband, batch, problems } });
}
