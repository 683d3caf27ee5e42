import type { Warband } from "../../might/rules/warband";
import { refTo } from "../../shared/library/refs";
import { trialOf } from "../run/match-ups";
import { problemsOf } from "../run/problems";
import { planOf } from "./plan";
import type { PlannedMatchUp } from "./planned";
import { startRun } from "./runs";

/** Starts Test this warband for an item of the library, or gives the reasons why it can't. */
export function testWarband(id: string, warband: Warband): string[] {
  const experiment = trialOf(warband);
  const problems = problemsOf(experiment);
  if (problems.length > 0) return problems;
  // Another item may equal it today, but this is the one whose edits count.
  const led = (half: PlannedMatchUp): PlannedMatchUp =>
    half.game === "might"
      ? { ...half, armies: [refTo(warband, id), half.armies[1]], traits: [null, null] }
      : half;
  const plan = planOf(experiment, () => []);
  startRun({ ...plan, matchUp: led(plan.matchUp), changed: led(plan.changed) }, experiment, id);
  return [];
}
