import { bestOf, type Bot, type Decision } from "../../base/core/bot";
import { must } from "../../base/core/result";
import { actionsLeft, turnOf, type Turn } from "../rules/activation";
import { planSpend } from "../rules/fate";
import type { Might } from "../rules/game";
import { onAttackRoll, onRollOff } from "./scorer/fate";
import { forecastFor, type Forecast } from "./scorer/forecast";
import { commandsOf, plannerFor, scoreOf, withActions, type Planner } from "./scorer/plans";
import { prepare } from "./scorer/preparing";
import { reasonFor, REASONS_TO_SPEND, reasonToActivate } from "./scorer/reasons";
import { urgencies } from "./scorer/urgency";
import { VETERAN_WEIGHTS } from "./scorer/weights";

function bestScore(planner: Planner, actions: number): number {
  return scoreOf(must(planner(actions)[0], "plan"));
}

/** Fate this cheap is worth a reroll of a poor action die, which takes the plans for every face to judge. */
const CHEAP_FATE = 0.6;
const POOR_FACE = 2;

function act(forecast: Forecast, turn: Turn): Decision<Might> {
  const { state, stakes } = forecast;
  const actions = actionsLeft(turn.activation);
  const raises = planSpend(state, { kind: "raise", die: 0 }).ok;
  const byFace = forecast.actionsOf(turn.fighter);
  const rerolls =
    actions <= must(byFace[POOR_FACE - 1], "face") &&
    stakes.fate < CHEAP_FATE &&
    planSpend(state, { kind: "reroll", die: 0 }).ok;
  const most = rerolls ? forecast.mostActions(turn.fighter) : actions + Number(raises);
  const planner = plannerFor(forecast, most > actions ? withActions(turn, most) : turn, false);
  const plans = planner(actions);

  const now = scoreOf(must(plans[0], "plan")) + stakes.fate * forecast.weights.thrift;
  const raised = raises ? bestScore(planner, actions + 1) : -Infinity;
  const rerolled = rerolls
    ? byFace.reduce((sum, given) => sum + bestScore(planner, given), 0) / byFace.length
    : -Infinity;
  if (Math.max(raised, rerolled) > now) {
    const kind = raised >= rerolled ? "raise" : "reroll";
    return { commands: [{ kind, die: 0 }], why: REASONS_TO_SPEND[kind] };
  }
  const plan = must(plans[0], "plan");
  return { commands: commandsOf(plan), why: reasonFor(forecast, turn, plan) };
}

export const veteran: Bot<Might> = (state, side, random) => {
  const prepared = prepare(state, side, random);
  if (prepared) return prepared;
  const { step } = state;
  const forecast = forecastFor(state, side, VETERAN_WEIGHTS);
  if (step.kind === "roll-off") return onRollOff(forecast, step);
  if (step.kind === "attack-roll") return onAttackRoll(forecast, step);
  const turn = turnOf(state);
  if (!turn.ok) {
    const next = must(
      bestOf(urgencies(forecast), ({ attack, threat }) => attack + threat),
      "ready fighter",
    );
    const why = reasonToActivate(state, next);
    return { commands: [{ kind: "activate", fighter: next.fighter.id }], why, routine: true };
  }
  return actionsLeft(turn.value.activation) === 0 && turn.value.activation.spare < 0.2
    ? { commands: [{ kind: "end" }], why: ["has no action left"], routine: true }
    : act(forecast, turn.value);
};
