import type { Random } from "../../../base/core/dice";
import type { Choice, Judge, Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { freshTurn, turnOf } from "../../rules/activation";
import { planAttack } from "../../rules/attack";
import { findStanding, ready } from "../../rules/figures";
import { apply, type Grid } from "../../rules/game";
import { carryOn } from "../../rules/turns";
import type { Command, State, StepOf } from "../../rules/types";
import { commandsFor, type Plan } from "../scorer/plans";
import { reasonFor } from "../scorer/reasons";
import { stakesOf } from "../scorer/stakes";
import { outlookOf, weighedPlans, type Effort, type Thinking } from "./activating";
import { deployChoice } from "./deploying";
import { glanceWith } from "./glance";

export const FULL_EFFORT: Effort = { squares: 160, exact: 6, changes: 400 };

export function judgeWith(network: Network, effort: Effort = FULL_EFFORT): Judge<Grid> {
  const thinkingOf = (state: State, step: StepOf<"act" | "activate">): Thinking => ({
    state,
    step: step.kind === "activate" ? { ...step, left: step.left - 1 } : step,
    stakes: stakesOf(state),
    glance: glanceWith(network, step.side),
    effort,
  });

  function choices(state: State, side: Side, random: Random): Choice<Grid>[] {
    const { step } = state;
    if (!("side" in step) || step.side !== side) return [];
    const glance = glanceWith(network, side);
    if (step.kind === "deploy") return [deployChoice(glance, state, side, effort.changes, random)];
    if (step.kind === "act" && step.activation.moved && step.activation.attacked)
      return [{ commands: [{ kind: "end" }], outlook: glance(state) }];
    const thinking = thinkingOf(state, step);
    const active = turnOf(state);
    const plans = weighedPlans(thinking, active.ok ? [active.value] : ready(state, side).map(freshTurn));
    const found = new Map<string, Choice<Grid>>();
    for (const plan of plans.slice(0, effort.exact === 0 ? 1 : undefined)) {
      // If the best use of an activation is to do nothing, so is the best use of the rest.
      const choice: Choice<Grid> =
        active.ok || (plan.move ?? plan.attack)
          ? { commands: commandsFor(state, plan), outlook: plan.outlook }
          : { commands: [{ kind: "pass" }], outlook: glance(carryOn(state, { ...step, left: 0 }).state) };
      const key = JSON.stringify(choice.commands);
      const why = reasonFor(state, thinking.stakes, plan);
      if (!found.has(key)) found.set(key, { ...choice, ...(why && { why }) });
    }
    return [...found.values()];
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
