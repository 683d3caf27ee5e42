import { count } from "../../../base/words/numbers";
import { plain, saying, type Saying } from "../../../base/words/phrase";
import type { Standing } from "../../../shared/editors/import/kind";
import { STANDARD_MAP } from "../../content/maps";
import { GRID_SETUP } from "../../content/setup";
import { forceProblems, type Force } from "../../rules/force";
import { deploymentSquares } from "../../rules/map";
import { setupRefusals } from "../../rules/start";
import { forceProblem } from "../../words/refusals";

export const STANDARD_ROOM = deploymentSquares(STANDARD_MAP, "A").length;

/** Why a force could not begin a game on the standard map. */
export function problemsOf(force: Force): Saying[] {
  const setup = { ...GRID_SETUP, map: STANDARD_MAP, forces: { ...GRID_SETUP.forces, A: force } };
  const crowding = setupRefusals(setup).flatMap((refusal) =>
    refusal.code === "too-large-to-deploy"
      ? saying(
          "G2",
          `${count(refusal.figures, "figure")} can't deploy in the standard map's ${refusal.squares} squares. Remove some, or play on a larger map.`,
        )
      : [],
  );
  // Figures that are alike have the same problems.
  const distinct = new Map(
    forceProblems(force)
      .map(forceProblem)
      .map((each) => [plain(each.phrase), each]),
  );
  return [...distinct.values(), ...crowding];
}

export function forceStanding(force: Force): Standing {
  const flaws = problemsOf(force).map(({ phrase }) => plain(phrase));
  return {
    tally: count(force.figures.length, "figure"),
    verdict: flaws.length === 0 ? "Ready to play" : "Draft",
    flaws,
  };
}
