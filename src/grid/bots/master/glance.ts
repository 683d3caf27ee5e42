import { reversed, type Outlook } from "../../../base/core/judge";
import type { Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { carryOn } from "../../rules/turns";
import type { State } from "../../rules/types";
import { linedUp } from "./line-up";
import { positionOf } from "./features";

/** One side's outlook, with no search. */
export type Glance = (state: State) => Outlook;

/** The network knows only the moments between activations, so one that is under way is taken as ending here. */
export function settled(state: State): State {
  const { step } = state;
  if (step.kind === "deploy") return linedUp(state);
  return step.kind === "act" ? carryOn(state, step).state : state;
}

export function glanceWith(network: Network, side: Side): Glance {
  return (given) => {
    const state = settled(given);
    const { step, points } = state;
    const { chance, margin } =
      step.kind === "over"
        ? { chance: step.winner === "draw" ? 0.5 : Number(step.winner === "A"), margin: points.A - points.B }
        : network(positionOf(state));
    return side === "A" ? { chance, margin } : reversed({ chance, margin });
  };
}

/** About the points that would turn a loss into a win, at the rate of a close game. */
const WIN = 12;

/** What Master plays for, in points. With a `greed` of 0 only the chance counts, and with 1 the margin counts as much. */
export function worthOf({ chance, margin }: Outlook, greed: number): number {
  return ((2 - greed) * WIN * chance + greed * margin) / 2;
}
