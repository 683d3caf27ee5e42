import { perSide } from "../../../base/core/side";
import { withOptionsFilled } from "../../../base/files/options";
import { planSeats } from "../../../shared/session/planned-seats";
import type { SoloGame } from "../../../shared/session/solo-game";
import { houseRulesIn, type SoloOffer } from "../../../shared/session/solo-offer";
import { olderOptions, setup as setupSchema } from "../../files/setup";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import { beginQuickGridGame } from "../../store/new-game";
import { useGridPlan } from "../../store/planned-game";

/** Null if what was remembered can't be played. */
export function gridOffer({ setup: remembered, seats, dice = "seeded" }: SoloGame): SoloOffer | null {
  const { data: setup } = setupSchema.safeParse(withOptionsFilled(remembered, olderOptions));
  if (!setup || setupRefusals(setup).length > 0) return null;
  return {
    seats,
    names: perSide((side) => setup.forces[side].name),
    details: [
      "Grid game",
      setup.map.name,
      ...houseRulesIn(setup.options, DEFAULT_OPTIONS),
      ...(dice === "real" ? ["real dice"] : []),
    ],
    begin: () => beginQuickGridGame(setup, seats, dice),
    plan() {
      useGridPlan.setState(setup);
      planSeats("grid", { seats, dice, quick: true });
      return "/grid/new";
    },
  };
}
