import { must } from "../../../base/core/result";
import { perSide } from "../../../base/core/side";
import { withOptionsFilled } from "../../../base/files/options";
import { diceOf } from "../../../base/match/dice";
import type { DiceMode, GameRecord } from "../../../base/match/record";
import type { Seats } from "../../../base/match/seats";
import { planSeats } from "../../../shared/session/planned-seats";
import { rememberSolo, upgradeSolo, type SoloGame } from "../../../shared/session/solo-game";
import { houseRulesIn, obstacleTo, offeredName, type SoloOffer } from "../../../shared/session/solo-offer";
import { settled } from "../../../shared/storage/shelves";
import { olderOptions, setup as setupSchema } from "../../files/setup";
import type { Might } from "../../rules/game";
import { defaultOptions, fateHandicap } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import { BATTLEFIELD_CATALOGUE, WARBAND_CATALOGUE } from "../../store/catalogues";
import { beginQuickGame, playAgain } from "../../store/new-game";
import { optionsOf } from "../../store/options-draft";
import {
  FIRST_SOLO_PLAN,
  planOf,
  planSchema,
  setupOf,
  usePlannedGame,
  type Plan,
} from "../../store/planned-game";
import { upToDate } from "../../store/rules-basis";

function offerOf(plan: Plan, seats: Seats, dice: DiceMode = "seeded"): SoloOffer {
  const setup = setupOf(plan);
  const rules = upToDate(plan);
  const options = optionsOf(rules.options);
  const usual = defaultOptions(options.missions);
  const handicap = fateHandicap(options);
  return {
    seats,
    names: perSide((side) => offeredName(WARBAND_CATALOGUE, plan.warbands[side])),
    details: [
      offeredName(BATTLEFIELD_CATALOGUE, plan.battlefield),
      ...(options.missions === "none" ? [] : ["missions"]),
      ...(handicap
        ? [`${handicap.extra} more Fate for ${seats[handicap.side] ? "the computer" : "you"}`]
        : []),
      ...houseRulesIn(handicap ? { ...options, [`startingFate${handicap.side}`]: null } : options, usual),
      ...(dice === "real" ? ["real dice"] : []),
    ],
    obstacle: obstacleTo(setup, setupRefusals),
    begin: () => beginQuickGame(must(setup, "set-up"), seats, dice),
    plan() {
      usePlannedGame.setState({ ...plan, ...rules });
      planSeats("might", { seats, dice, quick: true });
      return "/new";
    },
  };
}

export function firstOffer(): SoloOffer {
  return offerOf(FIRST_SOLO_PLAN, { A: null, B: "novice" });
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

/** A rematch with these seats, which the home screen offers from now on. Gives the game's id. */
export async function playNextLevel(record: GameRecord<Might>, seats: Seats): Promise<string> {
  // Its lists are recognised only once the library has been read.
  await settled();
  rememberSolo("might", planOf(record.setup), seats, diceOf(record).mode);
  return playAgain(record, { swap: false, seats });
}
