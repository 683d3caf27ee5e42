import type { HouseRules } from "../../might/rules/options";
import type { Warband } from "../../might/rules/warband";
import { refTo } from "../../shared/library/refs";
import type { Experiment } from "../content/experiment";
import { rulesTrialOf, trialOf } from "../run/match-ups";
import { deploymentProblem, problemsOf } from "../run/problems";
import { libraryOf } from "./library";
import { planOf } from "./plan";
import type { PlannedMatchUp } from "./planned";
import { startRun } from "./runs";

function refusalsOf(experiment: Experiment): string[] {
  const problems = problemsOf(experiment);
  const cramped = problems.length > 0 ? null : deploymentProblem(experiment);
  return cramped ? [cramped] : problems;
}

/** Starts Test this warband for an item of the library, or gives the reasons why it can't. */
export function testWarband(id: string, warband: Warband): string[] {
  const experiment = trialOf(warband);
  const problems = refusalsOf(experiment);
  if (problems.length > 0) return problems;
  // Another item may equal it today, but this is the one whose edits count.
  const led = (half: PlannedMatchUp): PlannedMatchUp =>
    half.game === "might"
      ? { ...half, armies: [refTo(warband, id), half.armies[1]], traits: [null, null] }
      : half;
  const plan = planOf(experiment, libraryOf());
  startRun({ ...plan, matchUp: led(plan.matchUp), changed: led(plan.changed) }, experiment, id);
  return [];
}

/** The same for Test in the lab, of a set of house rules. */
export function testRules(id: string, rules: HouseRules): string[] {
  const experiment = rulesTrialOf(rules);
  const problems = refusalsOf(experiment);
  if (problems.length > 0) return problems;
  const plan = planOf(experiment, () => []);
  const basis = { ref: refTo(rules, id), seen: rules };
  const changed = plan.changed.game === "might" ? { ...plan.changed, basis } : plan.changed;
  startRun({ ...plan, changed }, experiment, id);
  return [];
}
