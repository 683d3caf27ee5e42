import { bestOf, type Bot, type Decision } from "../../base/core/bot";
import { must } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { actionsLeft, actionsRolled, freshTurn, turnOf, type Turn } from "../rules/activation";
import type { Command } from "../rules/command";
import { planSpend } from "../rules/fate";
import { findStanding, ready, standing } from "../rules/fighters";
import type { Might } from "../rules/game";
import type { Standing } from "../rules/state";
import { attacksOpen } from "../rules/targets";
import { onAttackRoll, onRollOff } from "./fate";
import { forecastFor, type Forecast } from "./forecast";
import { plannerFor, scoreOf, type Plan, type Planner } from "./plans";
import { prepare } from "./preparing";
import { reasonFor, reasonToActivate, type Urgency } from "./reasons";
import { VETERAN_WEIGHTS, type Weights } from "./weights";

/** Where the levels above Novice differ. */
interface Style {
  /** It weighs several times as many moves, asks the router, and studies the set-up. */
  readonly thorough: boolean;
  readonly weights: Weights;
  readonly next: (forecast: Forecast) => Urgency;
  /** The plans come best first, by the scorer. */
  readonly choose: (forecast: Forecast, turn: Turn, plans: readonly Plan[]) => Plan;
}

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

function withActions(turn: Turn, actions: number): Turn {
  const { die } = turn.activation;
  const raises = die.raises + actions - actionsRolled(turn.activation);
  return { ...turn, activation: { ...turn.activation, die: { ...die, raises } } };
}

function bestScore(planner: Planner, actions: number): number {
  return scoreOf(must(planner(actions)[0], "plan"));
}

function commandsOf({ move, ducks, attack, dice, defends }: Plan): Command[] {
  const commands: Command[] = move && !ducks ? [{ kind: "move", path: move.path.slice(1) }] : [];
  // What follows an attack is planned afresh once its result is known.
  commands.push(
    attack ? { kind: "attack", target: attack.target, dice } : { kind: defends ? "defend" : "end" },
  );
  return commands;
}

/** Fate this cheap is worth a reroll of a poor action die, which takes the plans for every face to judge. */
const CHEAP_FATE = 0.6;
const POOR_FACE = 2;

function act(forecast: Forecast, turn: Turn, { thorough, choose }: Style): Decision<Might> {
  const { state, stakes } = forecast;
  const actions = actionsLeft(turn.activation);
  const raises = planSpend(state, { kind: "raise", die: 0 }).ok;
  const byFace = forecast.actionsOf(turn.fighter);
  const rerolls =
    actions <= must(byFace[POOR_FACE - 1], "face") &&
    (thorough || stakes.fate < CHEAP_FATE) &&
    planSpend(state, { kind: "reroll", die: 0 }).ok;
  const most = rerolls ? forecast.mostActions(turn.fighter) : actions + Number(raises);
  const planner = plannerFor(forecast, most > actions ? withActions(turn, most) : turn, thorough);
  const plans = planner(actions);

  const now = scoreOf(must(plans[0], "plan")) + stakes.fate * forecast.weights.thrift;
  const raised = raises ? bestScore(planner, actions + 1) : -Infinity;
  const rerolled = rerolls
    ? byFace.reduce((sum, given) => sum + bestScore(planner, given), 0) / byFace.length
    : -Infinity;
  if (Math.max(raised, rerolled) > now) {
    return raised >= rerolled
      ? {
          commands: [{ kind: "raise", die: 0 }],
          why: ["can do enough with one more action to repay the Fate"],
        }
      : {
          commands: [{ kind: "reroll", die: 0 }],
          why: ["has too few actions to do much, and a reroll is likely to give more"],
        };
  }
  const plan = choose(forecast, turn, plans);
  return { commands: commandsOf(plan), why: reasonFor(forecast, turn, plan) };
}

export function scorer(style: Style): Bot<Might> {
  return (state, side, random) => {
    const prepared = prepare(state, side, random, style.thorough);
    if (prepared) return prepared;
    const { step } = state;
    const forecast = forecastFor(state, side, style.weights);
    if (step.kind === "roll-off") return onRollOff(forecast, step);
    if (step.kind === "attack-roll") return onAttackRoll(forecast, step);
    const turn = turnOf(state);
    if (!turn.ok) {
      const next = style.next(forecast);
      const why = reasonToActivate(state, next);
      return { commands: [{ kind: "activate", fighter: next.fighter.id }], why, routine: true };
    }
    return actionsLeft(turn.value.activation) === 0 && turn.value.activation.spare < 0.2
      ? { commands: [{ kind: "end" }], why: ["has no action left"], routine: true }
      : act(forecast, turn.value, style);
  };
}

export const veteran = scorer({
  thorough: false,
  weights: VETERAN_WEIGHTS,
  next: (forecast) =>
    must(
      bestOf(urgencies(forecast), ({ attack, threat }) => attack + threat),
      "ready fighter",
    ),
  choose: (_forecast, _turn, plans) => must(plans[0], "plan"),
});
