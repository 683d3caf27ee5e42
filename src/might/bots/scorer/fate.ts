import { bestOf, type Decision, type Why } from "../../../base/core/bot";
import { opponent, SIDES } from "../../../base/core/side";
import { atBest, chanceOf, cheapestOf, mendsOf, untilChanged, type Advice } from "../../rules/advice";
import { damageOf, sixesIn } from "../../rules/attack-table";
import { valueOf } from "../../rules/die";
import { fighterOf, isStanding } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import type { State, StepOf } from "../../rules/state";
import type { Forecast } from "./forecast";

export const ACCEPT: Decision<Might> = {
  commands: [{ kind: "accept" }],
  why: ["would gain too little by changing this roll, and can save the Fate"],
  routine: true,
};

export const TO_GO_FIRST: Why = ["would rather act first this round than keep the Fate"];

export function reasonToMend(who: string, mightLeft: number): Why {
  return mightLeft === 0
    ? ["may finish off ", { who }, " with Fate"]
    : ["may bring ", { who }, ` down to Might ${mightLeft} with Fate`];
}

/** Rougher than the players' advice, and it must stay so: Veteran's games are pinned. */
function rulesOfThumb(state: State, step: StepOf<"attack-roll">): Advice[] {
  const mends = mendsOf(state, step);
  const misses = mends.filter(({ miss }) => miss);
  const rerolls = mends.map(({ reroll }) => reroll).filter((reroll) => reroll.length > 0);
  const plans = [
    misses.map(({ raise }) => raise),
    misses.map(({ raise, reroll }) => (raise.length === 1 || reroll.length === 0 ? raise : reroll)),
    rerolls.slice(0, Math.max(0, state.options.criticalSixes - sixesIn(step.dice))),
  ].map((ways) => untilChanged(ways, step, state.options));
  return cheapestOf(plans, state.fate[step.side]);
}

/** Spends one Fate at a time, while the cheapest change to the result is worth more than it costs. */
export function onAttackRoll(forecast: Forecast, step: StepOf<"attack-roll">): Decision<Might> {
  const { attack, dice } = step;
  const { state, stakes, weights } = forecast;
  const target = fighterOf(state, attack.target);
  if (!isStanding(target)) return ACCEPT;
  const asRolled = forecast.worth(target, damageOf(attack, dice, state.options).mightLeft);
  const offers = rulesOfThumb(state, step).map((advice) => {
    const { mightLeft } = damageOf(attack, atBest(dice, advice), state.options);
    const bounty = mightLeft === 0 ? forecast.bounty(target, attack.melee) : 0;
    const profit =
      chanceOf(advice, state) * (asRolled - forecast.worth(target, mightLeft) + bounty) -
      advice.length * stakes.fate * weights.attackThrift;
    // The gamble goes first: if it fails, the raises are saved.
    return { profit, mightLeft, spend: advice.find(({ kind }) => kind === "reroll") ?? advice[0] };
  });
  const best = bestOf(offers, ({ profit }) => profit);
  if (!best?.spend || best.profit <= 0) return ACCEPT;
  return { commands: [best.spend], why: reasonToMend(target.id, best.mightLeft) };
}

export function onRollOff(
  { state, stakes, weights, side }: Forecast,
  { dice }: StepOf<"roll-off">,
): Decision<Might> {
  const raises = valueOf(dice[opponent(side)]) - valueOf(dice[side]) + 1;
  // What has been spent counts too, or two bots would bid each other up for ever.
  const bid = raises + dice[side].raises;
  if (raises > state.fate[side] || bid * stakes.fate >= weights.initiative) return ACCEPT;
  return {
    commands: [{ kind: "raise", die: SIDES.indexOf(side) }],
    why: TO_GO_FIRST,
  };
}
