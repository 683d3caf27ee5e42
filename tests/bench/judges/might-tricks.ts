// Each is Veteran, with one habit that a player might try on the computer.
import { bestOf, type Bot } from "../../../src/base/core/bot";
import { opponent } from "../../../src/base/core/side";
import { dangerTo } from "../../../src/might/bots/scorer/danger";
import { forecastFor, type Forecast } from "../../../src/might/bots/scorer/forecast";
import { commandsOf, plannerFor, type Plan } from "../../../src/might/bots/scorer/plans";
import { veteran } from "../../../src/might/bots/veteran";
import { VETERAN_WEIGHTS } from "../../../src/might/bots/scorer/weights";
import { actionsLeft, turnOf } from "../../../src/might/rules/activation";
import { mendsOf } from "../../../src/might/rules/advice";
import { planSpend } from "../../../src/might/rules/fate";
import { gapBetween, standing } from "../../../src/might/rules/fighters";
import type { Might } from "../../../src/might/rules/game";
import type { Standing } from "../../../src/might/rules/state";

/** Of Veteran's plans that are best by this liking, it plays Veteran's favourite. */
function preferring(liking: (plan: Plan, end: Standing, forecast: Forecast) => number): Bot<Might> {
  return (state, side, random) => {
    const turn = turnOf(state);
    if (!turn.ok) return veteran(state, side, random);
    const forecast = forecastFor(state, side, VETERAN_WEIGHTS);
    const plans = plannerFor(forecast, turn.value, false)(actionsLeft(turn.value.activation));
    const endOf = ({ move }: Plan) => (move?.turn ?? turn.value).fighter;
    return { commands: commandsOf(bestOf(plans, (plan) => liking(plan, endOf(plan), forecast))!) };
  };
}

const hoard: Bot<Might> = (state, side, random) =>
  veteran({ ...state, fate: { ...state.fate, [side]: 0 } }, side, random);

const squander: Bot<Might> = (state, side, random) => {
  const { step } = state;
  const raise = { kind: "raise", die: 0 } as const;
  const spend =
    step.kind === "attack-roll"
      ? mendsOf(state, step).find(({ miss }) => miss)?.raise[0]
      : step.kind === "act" && raise;
  return spend && planSpend(state, spend).ok ? { commands: [spend] } : veteran(state, side, random);
};

export const TRICKS: Readonly<Record<string, Bot<Might>>> = {
  still: preferring(({ move }) => Number(!move)),
  hoard,
  squander,
  rush: preferring(
    (_, end, { state, side }) =>
      -Math.round(Math.min(99, ...standing(state, opponent(side)).map((enemy) => gapBetween(end, enemy)))),
  ),
  hide: preferring((_, end, forecast) => -Math.round(20 * dangerTo(forecast, end)(end))),
};
