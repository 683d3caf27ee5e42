import type { Random } from "../../../base/core/dice";
import type { Choice, Judge, Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { deploymentFor } from "../../content/placing";
import { freshTurn, turnOf } from "../../rules/activation";
import { planAttack } from "../../rules/attack";
import { findStanding, ready } from "../../rules/figures";
import { apply, type Grid } from "../../rules/game";
import { carryOn } from "../../rules/turns";
import type { Command, State, StepOf } from "../../rules/types";
import { commandsFor, deploying, type Plan } from "../scorer/plans";
import { stakesOf } from "../scorer/stakes";
import { byWorth, outlookOf, weighedPlans, type Effort, type Thinking } from "./activating";
import { glanceWith, worthOf } from "./glance";
import { placed } from "./line-up";
import { whyOf } from "./why";

const FULL_EFFORT: Effort = { squares: 80, exact: 5, leastGreed: 0.2 };

/** In points, what a pass must gain. The network has seen few, and one is seldom right. */
const IDLENESS = 0.5;

type Ranked = Choice<Grid> & { readonly worth: number };

/** Plans that attack first begin alike, wherever they would go next. */
function distinct(choices: readonly Ranked[]): Ranked[] {
  const keys = choices.map(({ commands }) => JSON.stringify(commands));
  return choices.filter((_, n) => keys.indexOf(keys[n] as string) === n);
}

export function judgeWith(network: Network, effort: Effort = FULL_EFFORT): Judge<Grid> {
  function thinkingOf(state: State, step: StepOf<"act" | "activate">): Thinking {
    const stakes = stakesOf(state);
    return {
      state,
      step: step.kind === "activate" ? { ...step, left: step.left - 1 } : step,
      stakes,
      glance: glanceWith(network, step.side),
      effort,
      // The margin is the surer guide early on. At the end it would have Master give up a slim chance to lose by less.
      greed: Math.max(effort.leastGreed, Math.min(1, stakes.later - 0.5)),
    };
  }

  function choices(state: State, side: Side, random: Random): Choice<Grid>[] {
    const { step } = state;
    if (!("side" in step) || step.side !== side) return [];
    const glance = glanceWith(network, side);
    if (step.kind === "deploy") {
      // Line-ups that the network chose did worse than these.
      const places = deploymentFor(state, side, random);
      return [{ ...deploying(places), outlook: glance(placed(state, places)) }];
    }
    if (step.kind === "act" && step.activation.moved && step.activation.attacked)
      return [{ commands: [{ kind: "end" }], outlook: glance(state) }];
    const thinking = thinkingOf(state, step);
    const active = turnOf(state);
    const plans = weighedPlans(thinking, active.ok ? [active.value] : ready(state, side).map(freshTurn));
    const ranked = plans.map((plan): Ranked => {
      const why = whyOf(state, thinking.stakes, plan);
      return {
        commands: commandsFor(state, plan),
        ...(why && { why }),
        outlook: plan.outlook,
        worth: plan.worth,
      };
    });
    if (step.kind === "activate") {
      const outlook = glance(carryOn(state, { ...step, left: 0 }).state);
      const why = ["would gain nothing by another activation"];
      ranked.push({
        commands: [{ kind: "pass" }],
        why,
        outlook,
        worth: worthOf(outlook, thinking.greed) - IDLENESS,
      });
    }
    return distinct(ranked.sort(byWorth));
  }

  function attacking(state: State, step: StepOf<"act">, id: string): Outlook {
    const [turn, target] = [turnOf(state), findStanding(state, id)];
    const attack = turn.ok && target.ok ? planAttack(state, turn.value, target.value) : null;
    const thinking = thinkingOf(state, step);
    if (!turn.ok || !attack?.ok) return thinking.glance(state);
    const beginsSo = (plan: Plan): boolean => plan.attack?.target === id && (plan.strikesFirst || !plan.move);
    return (
      weighedPlans(thinking, [turn.value], beginsSo)[0]?.outlook ??
      outlookOf(thinking, { turn: turn.value, move: undefined, attack: attack.value, strikesFirst: false })
    );
  }

  function weigh(state: State, side: Side, command: Command, random: Random): Outlook {
    const outcome = apply(state, command, () => 1);
    if (!outcome.ok) throw new Error(`Only a legal command can be weighed: ${outcome.refusal.code}`);
    const after = outcome.value.state;
    const glance = glanceWith(network, side);
    if (command.kind === "attack" && state.step.kind === "act")
      return attacking(state, state.step, command.target);
    if (command.kind === "activate" || command.kind === "move")
      return must(choices(after, side, random)[0], "choice").outlook;
    return glance(command.kind === "roll-off" ? state : after);
  }

  return { outlook: (view, side) => glanceWith(network, side)(view), choices, weigh };
}
