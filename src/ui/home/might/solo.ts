import { QUICK_SETUP } from "../../../content/setup";
import { perSide } from "../../../core/side";
import { olderOptions, setup as setupSchema } from "../../../files/might/setup";
import { withOptionsFilled } from "../../../files/options";
import type { DiceMode } from "../../../match/record";
import type { Seats } from "../../../match/seats";
import { defaultOptions } from "../../../rules/might/options";
import { setupRefusals } from "../../../rules/might/start";
import type { Setup } from "../../../rules/might/state";
import { beginQuickGame } from "../../../store/new-game";
import { usePlannedGame } from "../../../store/planned-game";
import { planSeats } from "../../../store/planned-seats";
import type { SoloGame } from "../../../store/solo-game";
import { houseRulesIn, type SoloOffer } from "../solo-offer";

function offerOf(setup: Setup, seats: Seats, dice: DiceMode = "seeded"): SoloOffer {
  const { warbands, battlefield, options } = setup;
  return {
    seats,
    names: perSide((side) => warbands[side].name),
    details: [
      battlefield.name,
      ...(options.missions === "none" ? [] : ["missions"]),
      ...houseRulesIn(options, defaultOptions(options.missions)),
      ...(dice === "real" ? ["real dice"] : []),
    ],
    begin: () => beginQuickGame(setup, seats, dice),
    plan() {
      usePlannedGame.setState(setup);
      planSeats("might", { seats, dice, quick: true });
      return "/new";
    },
  };
}

export const FIRST_OFFER = offerOf(QUICK_SETUP, { A: null, B: "veteran" });

/** Null if what was remembered can't be played. */
export function mightOffer({ setup, seats, dice }: SoloGame): SoloOffer | null {
  const { data } = setupSchema.safeParse(withOptionsFilled(setup, olderOptions));
  return data && setupRefusals(data).length === 0 ? offerOf(data, seats, dice) : null;
}
