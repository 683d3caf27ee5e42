// A sweep as it is being typed, and the question that it stands for.
import { ok, refuse, type Result } from "../../base/core/result";
import { typedDecimal, typedWhole } from "../../base/words/typed-number";
import { isWithin, type Bounds } from "../../might/rules/option-bounds";
import { EXPERIMENT_BOUNDS, type MatchUp } from "../content/experiment";
import { SWEEP_BOUNDS, type LeftOut, type SweepQuestion } from "../content/sweep";
import { gamesEach } from "../run/experiment";
import { dialOf, type Dial } from "../run/search/sweep/dials";
import { settingsOf } from "../run/search/sweep/settings";

interface Range {
  readonly from: string;
  readonly to: string;
  readonly step: string;
}

export interface SweepPlan extends Range {
  readonly dial: string;
  readonly games: string;
  readonly mend: boolean;
  /** The value that the player has picked from the answer. Null leaves it to the search. */
  readonly picked: number | null;
}

const USUAL = { games: "100", mend: true, picked: null };

export const USUAL_SWEEPS: Readonly<Record<MatchUp["game"], SweepPlan>> = {
  might: { ...USUAL, dial: "rule/startingFateA", from: "6", to: "20", step: "2" },
  grid: { ...USUAL, dial: "rule/target", from: "4", to: "16", step: "2" },
};

/** Each side of the present value, in a range that is offered. */
const STEPS_ASIDE = 3;

/** A few values about the present one. */
export function rangeFor({ bounds, now }: Dial): Range {
  const { least, most, whole } = bounds;
  // The present value may be half typed.
  const middle = now !== null && isWithin(now, bounds) ? now : Math.round((least + most) / 3);
  const step = whole || middle >= 4 ? Math.max(1, Math.round(middle / 6)) : 0.5;
  const from = tidy(Math.max(least, middle - STEPS_ASIDE * step));
  const to = tidy(Math.min(most, from + 2 * STEPS_ASIDE * step));
  return { from: String(from), to: String(to), step: String(step) };
}

function typedWithin(what: string, text: string, bounds: Bounds): Result<number, string> {
  const read = (bounds.whole ? typedWhole : typedDecimal)(text);
  if (!read.ok) return refuse(`${what}: ${read.refusal}`);
  const { least, most, whole } = bounds;
  return isWithin(read.value, bounds)
    ? read
    : refuse(`${what} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
}

/** Steps of a tenth don't add up exactly. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

function valuesOf(range: Range, bounds: Bounds): Result<number[], string> {
  const from = typedWithin("“From”", range.from, bounds);
  if (!from.ok) return from;
  const to = typedWithin("“To”", range.to, bounds);
  if (!to.ok) return to;
  const step = typedWithin("“Step”", range.step, { ...bounds, least: bounds.whole ? 1 : 0.1 });
  if (!step.ok) return step;
  if (to.value <= from.value) return refuse("“To” must be more than “From”.");
  const length = Math.floor(tidy((to.value - from.value) / step.value)) + 1;
  const { least, most } = SWEEP_BOUNDS.values;
  if (length < least) return refuse("That step is longer than the range.");
  if (length > most)
    return refuse(
      `That is ${length} values, and a sweep takes at most ${most}. Take a longer step or a shorter range.`,
    );
  return ok(Array.from({ length }, (_, n) => tidy(from.value + n * step.value)));
}

export interface Asked {
  readonly question: SweepQuestion;
  readonly seed: number;
  readonly leftOut: readonly LeftOut[];
}

/** Or the reason why it can't be run. */
export function askedBy(plan: SweepPlan, matchUp: MatchUp, typedSeed: string): Result<Asked, string> {
  const dial = dialOf(matchUp, plan.dial);
  if (!dial) return refuse("Choose a number to vary.");
  const values = valuesOf(plan, dial.bounds);
  if (!values.ok) return values;
  const each = typedWithin("The number of games", plan.games, { ...SWEEP_BOUNDS.games, whole: true });
  if (!each.ok) return each;
  const seed = typedWithin("The seed", typedSeed, { ...EXPERIMENT_BOUNDS.seed, whole: true });
  if (!seed.ok) return seed;
  const games = gamesEach({ games: each.value });
  const question = { matchUp, dial: dial.id, values: values.value, games, mend: plan.mend };
  const { legal, leftOut } = settingsOf(question, seed.value);
  const [first] = leftOut;
  if (first && legal.length < SWEEP_BOUNDS.values.least)
    return refuse(
      `${legal.length === 0 ? "No" : "Only one"} value can be played. At ${first.at}: ${first.cause}`,
    );
  return ok({ question, seed: seed.value, leftOut });
}
