import { perSide } from "../../../core/side";
import { olderOptions, setup as setupSchema } from "../../../files/grid/setup";
import { withOptionsFilled } from "../../../files/options";
import { DEFAULT_OPTIONS } from "../../../rules/grid/options";
import { setupRefusals } from "../../../rules/grid/start";
import { beginQuickGridGame } from "../../../store/grid/new-game";
import { planSeats } from "../../../store/planned-seats";
import type { SoloGame } from "../../../store/solo-game";
import { useGridPlan } from "../../grid/new-game/plan";
import { houseRulesIn, type SoloOffer } from "../solo-offer";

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
