// What is played at each value of a sweep, or why nothing can be.
import { must } from "../../../../base/core/result";
import { breachesOf, fitted } from "../../../../might/content/fitting";
import { optionProblems } from "../../../../might/rules/option-bounds";
import { isWaivable } from "../../../../might/rules/warband";
import type { Experiment, MatchUp } from "../../../content/experiment";
import type { LeftOut, Mending, SweepQuestion } from "../../../content/sweep";
import { both } from "../../game/series";
import { problemsOf } from "../../problems";
import { dialOf, type Dial } from "./dials";

export interface Setting {
  readonly at: number;
  readonly matchUp: MatchUp;
  readonly mended: Mending | null;
}

/** Trimming would undo a change to a fighter's Might, and waiving the limits a change to what it costs. */
export function mendingBy({ army }: Dial): Mending {
  return army === null ? "trimmed" : "waived";
}

function mended(matchUp: MatchUp, how: Mending): MatchUp | null {
  if (matchUp.game === "grid" || optionProblems(matchUp.options).length > 0) return null;
  const { armies, options } = matchUp;
  const breaches = both((which) => breachesOf(armies[which], options, which));
  if (!breaches.flat().some(isWaivable)) return null;
  if (how === "waived") return { ...matchUp, options: { ...options, waiveLimits: true } };
  return {
    ...matchUp,
    armies: both((which) =>
      breaches[which].length > 0 ? fitted(armies[which], options, which) : armies[which],
    ),
  };
}

export function dialIn({ matchUp, dial }: SweepQuestion): Dial {
  return must(dialOf(matchUp, dial), "number to vary");
}

/** It may be illegal. */
export function settingAt(question: SweepQuestion, at: number, dial = dialIn(question)): Setting {
  const [turned, how] = [dial.turnedTo(at), mendingBy(dial)];
  const matchUp = question.mend ? mended(turned, how) : null;
  return matchUp ? { at, matchUp, mended: how } : { at, matchUp: turned, mended: null };
}

/** The one match-up that gives the same games as this value of the sweep. */
export function experimentAt({ matchUp }: Setting, games: number, seed: number): Experiment {
  return { kind: "match-up", name: "", seed, games, matchUp };
}

export function settingsOf(question: SweepQuestion, seed: number): { legal: Setting[]; leftOut: LeftOut[] } {
  const dial = dialIn(question);
  const judged = question.values.map((at) => {
    const setting = settingAt(question, at, dial);
    return { setting, cause: problemsOf(experimentAt(setting, question.games, seed)).join(" ") };
  });
  return {
    legal: judged.flatMap(({ setting, cause }) => (cause ? [] : [setting])),
    leftOut: judged.flatMap(({ setting: { at }, cause }) => (cause ? [{ at, cause }] : [])),
  };
}
