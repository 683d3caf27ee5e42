import { bestOf, type Decision } from "../../base/core/bot";
import { opponent, SIDES } from "../../base/core/side";
import { adviceFor, atBest, chanceOf } from "../rules/advice";
import { damageOf } from "../rules/attack-table";
import { valueOf } from "../rules/die";
import { fighterOf, isStanding } from "../rules/fighters";
import type { Might } from "../rules/game";
import type { StepOf } from "../rules/state";
import type { Forecast } from "./forecast";

const ACCEPT: Decision<Might> = {
  commands: [{ kind: "accept" }],
  why: ["finds the Fate worth more than the change that it would buy"],
  routine: true,
};

/** Spends one Fate at a time, while the cheapest change to the result is worth more than it costs. */
export function onAttackRoll(forecast: Forecast, { attack, dice }: StepOf<"attack-roll">): Decision<Might> {
  const { state, stakes, weights } = forecast;
  const target = fighterOf(state, attack.target);
  if (!isStanding(target)) return ACCEPT;
  const asRolled = forecast.worth(target, damageOf(attack, dice, state.options).mightLeft);
  const offers = adviceFor(state).map((advice) => {
    const { mightLeft } = damageOf(attack, atBest(dice, advice), state.options);
    const profit =
      chanceOf(advice, state) * (asRolled - forecast.worth(target, mightLeft)) -
      advice.length * stakes.fate * weights.attackThrift;
    // The gamble goes first: if it fails, the raises are saved.
    return { profit, mightLeft, spend: advice.find(({ kind }) => kind === "reroll") ?? advice[0] };
  });
  const best = bestOf(offers, ({ profit }) => profit);
  if (!best?.spend || best.profit <= 0) return ACCEPT;
  return {
    commands: [best.spend],
    why: [`spends Fate to ${best.mightLeft === 0 ? "finish off" : "wound"} `, { who: target.id }],
  };
}

export function onRollOff(
  { state, stakes, weights, side }: Forecast,
  { dice }: StepOf<"roll-off">,
): Decision<Might> {
  const raises = valueOf(dice[opponent(side)]) - valueOf(dice[side]) + 1;
  // What has been spent counts too, or two bots would bid each other up for ever.
  const bid = raises + dice[side].raises;
  if (raises > state.fate[side] || bid * stakes.fate >= weights.initiative) return ACCEPT;
  return { commands: [{ kind: "raise", die: SIDES.indexOf(side) }], why: ["spends Fate to go first"] };
}
