import type { Level } from "../../../base/core/level";
import { perSide } from "../../../base/core/side";
import { withOptionsFilled } from "../../../base/files/options";
import type { DiceMode } from "../../../base/match/record";
import type { Seats } from "../../../base/match/seats";
import { planSeats } from "../../../shared/session/planned-seats";
import type { SoloGame } from "../../../shared/session/solo-game";
import { houseRulesIn, type SoloOffer } from "../../../shared/session/solo-offer";
import { QUICK_SETUP } from "../../content/setup";
import { olderOptions, setup as setupSchema } from "../../files/setup";
import { defaultOptions } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import type { Setup } from "../../rules/state";
import { beginQuickGame } from "../../store/new-game";
import { usePlannedGame } from "../../store/planned-game";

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

export function firstOffer(level: Level): SoloOffer {
  return offerOf(QUICK_SETUP, { A: null, B: level });
}

/** Null if what was remembered can't be played. */
export function mightOffer({ setup, seats, dice }: SoloGame): SoloOffer | null {
  const { data } = setupSchema.safeParse(withOptionsFilled(setup, olderOptions));
  return data && setupRefusals(data).length === 0 ? offerOf(data, seats, dice) : null;
}
