import { plain } from "../../../base/words/phrase";
import type { Standing } from "../../../shared/editors/import/kind";
import { optionsFor } from "../../files/carried-rules";
import { warbandProblems, type Warband } from "../../rules/warband";
import { warbandProblem } from "../../words/set-up-refusals";
import { warbandTally } from "../../words/warband";

export function warbandStanding(warband: Warband): Standing {
  const options = optionsFor(warband);
  const problems = warbandProblems(warband, options).map(warbandProblem);
  return {
    tally: warbandTally(warband, options),
    verdict: problems.length === 0 ? "Legal" : "Not legal",
    flaws: problems.map(({ phrase, rule }) => `${plain(phrase)} (${rule ?? ""})`),
  };
}
