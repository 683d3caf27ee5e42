import type { Random } from "../../../base/core/dice";
import { blend, type Choice, type Judge, type Outlook } from "../../../base/core/judge";
import type { Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { freshTurn, turnOf, type Turn } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { ready } from "../../rules/figures";
import { apply, type Grid } from "../../rules/game";
import { carryOn } from "../../rules/turns";
import type { Command, State, StepOf } from "../../rules/types";
import { commandsFor, deploying, type Plan } from "../scorer/plans";
import { stakesOf } from "../scorer/stakes";
import { byWorth, likelyAfter, outlookOf, weighedPlans, type Effort, type Thinking } from "./activating";
import { glanceWith, worthOf } from "./glance";
import { improved, placesOf } from "./line-up";
import { whyOf } from "./why";

const FULL_EFFORT: Effort = { squares: 80, exact: 5, lineUps: 200, leastGreed: 0.2 };
/** For each later activation of a player turn. */
const FOLLOWING_UP: Partial<Effort> = { squares: 40, exact: 0 };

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
      const best = improved(state, side, effort.lineUps, (each) => worthOf(glance(each), 1), random);
      const why = ["judges this the best of the line-ups that it tried"];
      return [{ ...deploying(placesOf(best, side)), why, outlook: glance(best) }];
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

  /**
   * Plays out the rest of the player turn, since most of its activations could come in any order. Otherwise a move
   * that the network overrates would count against every play that merely puts it off.
   */
  function followedUp(outlook: Outlook, state: State, side: Side): Outlook {
    const { step } = state;
    if (step.kind !== "activate" || step.side !== side) return outlook;
    const thinking = { ...thinkingOf(state, step), effort: { ...effort, ...FOLLOWING_UP } };
    const [next] = weighedPlans(thinking, ready(state, side).map(freshTurn));
    if (!next) return outlook;
    const further = blend([
      [1, outlook],
      [1, outlookOf(thinking, next)],
      [-1, thinking.glance(state)],
    ]);
    return followedUp(further, likelyAfter(thinking, next), side);
  }

  /** Of the best way to finish the activation under way, beginning with an attack on `target` if there is one. */
  function finishing(state: State, step: StepOf<"act">, turn: Turn, target?: string): Outlook {
    const thinking = thinkingOf(state, step);
    const beginsSo = (plan: Plan): boolean =>
      target === undefined || (plan.attack?.target === target && (plan.strikesFirst || !plan.move));
    const attack = attacksOpen(state, turn).find((each) => each.target === target);
    const plan = weighedPlans(thinking, [turn], beginsSo)[0] ?? {
      turn,
      move: undefined,
      attack,
      strikesFirst: false,
    };
    return followedUp(outlookOf(thinking, plan), likelyAfter(thinking, plan), step.side);
  }

  function weigh(state: State, side: Side, command: Command): Outlook {
    const outcome = apply(state, command, () => 1);
    if (!outcome.ok) throw new Error(`Only a legal command can be weighed: ${outcome.refusal.code}`);
    const from = command.kind === "attack" || command.kind === "roll-off" ? state : outcome.value.state;
    const turn = turnOf(from);
    if (from.step.kind === "act" && turn.ok)
      return finishing(from, from.step, turn.value, command.kind === "attack" ? command.target : undefined);
    return followedUp(glanceWith(network, side)(from), from, side);
  }

  return { outlook: (view, side) => glanceWith(network, side)(view), choices, weigh };
}
