import { omit } from "es-toolkit";
import { planOf as gridPlanOf, useGridPlan } from "../../../grid/store/planned-game";
import { planOf, usePlannedGame } from "../../../might/store/planned-game";
import type { MatchUp } from "../../content/experiment";
import { gridSetup, mightSetup } from "../../run/game/series";

/**
 * Chooses its armies and rules for the next game, and gives the address of the set-up screen. The players stay, and so
 * does their board unless the match-up is on just one.
 */
export function planMatchUp(matchUp: MatchUp): string {
  if (matchUp.game === "grid") {
    const plan = gridPlanOf(gridSetup(matchUp, 0));
    useGridPlan.setState(omit(plan, matchUp.maps.length === 1 ? ["players"] : ["players", "map"]));
    return "/grid/new";
  }
  const { battlefields } = matchUp;
  const isOnOne = typeof battlefields !== "string" && battlefields.length === 1;
  const plan = planOf(mightSetup(matchUp, 0));
  usePlannedGame.setState(omit(plan, isOnOne ? ["players"] : ["players", "battlefield"]));
  return "/new";
}
