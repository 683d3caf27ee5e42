import { refLike, refTo, resolve, type Ref } from "../../../shared/library/refs";
import { randomWarband } from "../../content/random-warband";
import { builtFor, rulesOf } from "../../files/carried-rules";
import { pointsFor, type HouseRules } from "../../rules/options";
import { warbandProblems, type Warband } from "../../rules/warband";
import { HOUSE_RULES, WARBAND_CATALOGUE, warbandsUnder } from "../../store/catalogues";
import { planGame, usePlannedGame } from "../../store/planned-game";

/** The player's own list keeps the second seat. A ready one that these rules forbid gives way to a legal one. */
function opponentUnder(rules: HouseRules, seated: Ref<Warband>): Ref<Warband> {
  const options = { ...rules.options, points: pointsFor(rules.options, "B") };
  const warband = resolve(warbandsUnder(options), seated);
  if (seated.from !== "ready" || !warband || options.waiveLimits) return seated;
  if (warbandProblems(warband, options).length === 0) return seated;
  return refTo(builtFor(randomWarband(Math.random, options), rules));
}

/** Chooses it for the next game, with any rules that it carries, and gives the address of the set-up screen. */
export function planWarband(ref: Ref<Warband>): string {
  const warband = resolve(WARBAND_CATALOGUE, ref);
  const rules = warband && rulesOf(warband);
  const address = planGame({ warband: ref, ...(rules && { rules: refLike(HOUSE_RULES, rules) }) });
  if (rules)
    usePlannedGame.setState(({ warbands }) => ({
      warbands: { ...warbands, B: opponentUnder(rules, warbands.B) },
    }));
  return address;
}
