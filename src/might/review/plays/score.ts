import { dangerTo } from "../../bots/scorer/danger";
import { forecastFor } from "../../bots/scorer/forecast";
import { groundValue } from "../../bots/scorer/ground";
import { MASTER_WEIGHTS } from "../../bots/scorer/weights";
import { turnOf } from "../../rules/activation";
import type { Command } from "../../rules/command";
import { findStanding } from "../../rules/fighters";
import type { State } from "../../rules/state";
import { rehearse } from "./rehearsal";

/** Of a fighter's actions: where it ends, what it strikes and the Fate that it spends. */
export function scorersPrice(view: State, commands: readonly Command[]): number | null {
  const turn = turnOf(view);
  if (view.step.kind !== "act" || !turn.ok || commands.at(-1)?.kind === "reroll") return null;
  const { fighter: end, strike, fate } = rehearse(view, commands);
  if (!end) return null;
  const { fighter } = turn.value;
  const forecast = forecastFor(view, fighter.side, MASTER_WEIGHTS);
  const target = strike && findStanding(view, strike.attack.target);
  const harm =
    strike && target?.ok
      ? forecast.gain(target.value, strike.attack.needs, strike.dice, strike.attack.melee)
      : 0;
  const place = groundValue(forecast, fighter)(end) - dangerTo(forecast, fighter)(end);
  return place + harm - fate * forecast.stakes.fate;
}
