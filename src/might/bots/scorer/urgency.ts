import { bestOf } from "../../../base/core/bot";
import { opponent } from "../../../base/core/side";
import { freshTurn } from "../../rules/activation";
import { findStanding, ready, standing } from "../../rules/fighters";
import type { Standing } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import type { Forecast } from "./forecast";
import type { Urgency } from "./reasons";

/** The best attack that a fighter has in prospect, on each enemy that it could shoot or charge. */
function prospectsOf(forecast: Forecast, fighter: Standing): Map<string, number> {
  const { state } = forecast;
  const prospects = new Map(
    standing(state, opponent(fighter.side)).map((enemy) => [enemy.id, forecast.charge(fighter, enemy)]),
  );
  for (const { target, needs, melee } of attacksOpen(state, freshTurn(state, fighter, 1))) {
    const enemy = findStanding(state, target);
    if (enemy.ok)
      prospects.set(
        target,
        Math.max(prospects.get(target) ?? 0, forecast.prospect(fighter, enemy.value, needs, 0, melee)),
      );
  }
  return prospects;
}

/** How much is lost by making each ready fighter wait: it has a good attack now, or is about to be attacked. */
export function urgencies(forecast: Forecast): Urgency[] {
  const { state, side } = forecast;
  const threats = ready(state, opponent(side)).map((enemy) => ({
    enemy,
    prospects: prospectsOf(forecast, enemy),
  }));
  return ready(state, side).map((fighter) => {
    const [target, attack = 0] = bestOf([...prospectsOf(forecast, fighter)], ([, gain]) => gain) ?? [];
    const worst = bestOf(threats, ({ prospects }) => prospects.get(fighter.id) ?? 0);
    const threat = worst?.prospects.get(fighter.id) ?? 0;
    return {
      fighter,
      attack: Math.max(0, attack),
      threat: forecast.weights.urgency * Math.max(0, threat),
      target: attack > 0 ? target : undefined,
      feared: threat > 0 ? worst?.enemy : undefined,
    };
  });
}

export function mostUrgent(forecast: Forecast, count: number): Urgency[] {
  return urgencies(forecast)
    .sort((one, other) => other.attack + other.threat - one.attack - one.threat)
    .slice(0, count);
}
