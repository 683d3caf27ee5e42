import { must } from "../../../base/core/result";
import { perSide } from "../../../base/core/side";
import { withOptionsFilled } from "../../../base/files/options";
import { diceOf } from "../../../base/match/dice";
import type { GameRecord } from "../../../base/match/record";
import type { Seats } from "../../../base/match/seats";
import { planSeats } from "../../../shared/session/planned-seats";
import { rememberSolo, upgradeSolo, type SoloGame } from "../../../shared/session/solo-game";
import { houseRulesIn, obstacleTo, offeredName, type SoloOffer } from "../../../shared/session/solo-offer";
import { settled } from "../../../shared/storage/shelves";
import { olderOptions, setup as setupSchema } from "../../files/setup";
import type { Grid } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import { FORCE_CATALOGUE, MAP_CATALOGUE } from "../../store/catalogues";
import { beginQuickGridGame, playGridAgain } from "../../store/new-game";
import { planOf, planSchema, setupOf, useGridPlan, type Plan } from "../../store/planned-game";

function planIn({ version, setup, seats, dice = "seeded" }: SoloGame): Plan | undefined {
  if (version === 2) return planSchema.safeParse(setup).data;
  const { data } = setupSchema.safeParse(withOptionsFilled(setup, olderOptions));
  const plan = data && planOf(data);
  // Now, while its copies still equal what they were copied from.
  if (plan) upgradeSolo("grid", plan, seats, dice);
  return plan;
}

/** Null if what was remembered is damaged. The library must have been read. */
export function gridOffer(last: SoloGame): SoloOffer | null {
  const { seats, dice = "seeded" } = last;
  const plan = planIn(last);
  if (!plan) return null;
  const setup = setupOf(plan);
  return {
    seats,
    names: perSide((side) => offeredName(FORCE_CATALOGUE, plan.forces[side])),
    details: [
      "Grid game",
      offeredName(MAP_CATALOGUE, plan.map),
      ...houseRulesIn(plan.options, DEFAULT_OPTIONS),
      ...(dice === "real" ? ["real dice"] : []),
    ],
    obstacle: obstacleTo(setup, setupRefusals),
    begin: () => beginQuickGridGame(must(setup, "set-up"), seats, dice),
    plan() {
      useGridPlan.setState(plan);
      planSeats("grid", { seats, dice, quick: true });
      return "/grid/new";
    },
  };
}

/** A rematch with these seats, which the home screen offers from now on. Gives the game's id. */
export async function playNextLevel(record: GameRecord<Grid>, seats: Seats): Promise<string> {
  // Its lists are recognised only once the library has been read.
  await settled();
  rememberSolo("grid", planOf(record.setup), seats, diceOf(record).mode);
  return playGridAgain(record, { swap: false, seats });
}
