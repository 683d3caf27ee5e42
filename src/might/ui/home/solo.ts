import type { Level } from "../../../base/core/level";
import { must } from "../../../base/core/result";
import { perSide } from "../../../base/core/side";
import { withOptionsFilled } from "../../../base/files/options";
import type { DiceMode } from "../../../base/match/record";
import type { Seats } from "../../../base/match/seats";
import { planSeats } from "../../../shared/session/planned-seats";
import { upgradeSolo, type SoloGame } from "../../../shared/session/solo-game";
import { houseRulesIn, obstacleTo, offeredName, type SoloOffer } from "../../../shared/session/solo-offer";
import { olderOptions, setup as setupSchema } from "../../files/setup";
import { defaultOptions } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import { BATTLEFIELD_CATALOGUE, WARBAND_CATALOGUE } from "../../store/catalogues";
import { beginQuickGame } from "../../store/new-game";
import { optionsOf } from "../../store/options-draft";
import { planOf, planSchema, setupOf, usePlannedGame, USUAL_PLAN, type Plan } from "../../store/planned-game";

function offerOf(plan: Plan, seats: Seats, dice: DiceMode = "seeded"): SoloOffer {
  const setup = setupOf(plan);
  const options = optionsOf(plan.options);
  return {
    seats,
    names: perSide((side) => offeredName(WARBAND_CATALOGUE, plan.warbands[side])),
    details: [
      offeredName(BATTLEFIELD_CATALOGUE, plan.battlefield),
      ...(options.missions === "none" ? [] : ["missions"]),
      ...houseRulesIn(options, defaultOptions(options.missions)),
      ...(dice === "real" ? ["real dice"] : []),
    ],
    obstacle: obstacleTo(setup, setupRefusals),
    begin: () => beginQuickGame(must(setup, "set-up"), seats, dice),
    plan() {
      usePlannedGame.setState(plan);
      planSeats("might", { seats, dice, quick: true });
      return "/new";
    },
  };
}

export function firstOffer(level: Level): SoloOffer {
  return offerOf(USUAL_PLAN, { A: null, B: level });
}

/** Null if what was remembered is damaged. The library must have been read. */
export function mightOffer({ version, setup, seats, dice = "seeded" }: SoloGame): SoloOffer | null {
  if (version === 2) {
    const { data: plan } = planSchema.safeParse(setup);
    return plan ? offerOf(plan, seats, dice) : null;
  }
  const { data } = setupSchema.safeParse(withOptionsFilled(setup, olderOptions));
  if (!data) return null;
  const plan = planOf(data);
  // Now, while its copies still equal what they were copied from.
  upgradeSolo("might", plan, seats, dice);
  return offerOf(plan, seats, dice);
}
