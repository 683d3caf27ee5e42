import { count } from "../../../base/words/numbers";
import { plain } from "../../../base/words/phrase";
import type { Standing } from "../../../shared/editors/import/kind";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/warband";
import { warbandProblem } from "../../words/set-up-refusals";

export function warbandStanding(warband: Warband): Standing {
  const problems = warbandProblems(warband, DEFAULT_OPTIONS).map(warbandProblem);
  return {
    tally: `${count(warband.fighters.length, "fighter")} · ${count(pointsOf(warband, DEFAULT_OPTIONS), "point")}`,
    verdict: problems.length === 0 ? "Legal" : "Not legal",
    flaws: problems.map(({ phrase, rule }) => `${plain(phrase)} (${rule ?? ""})`),
  };
}
