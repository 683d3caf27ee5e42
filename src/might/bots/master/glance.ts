import { reversed, type Outlook } from "../../../base/core/judge";
import { opponent, type Side } from "../../../base/core/side";
import type { Network } from "../../../base/learning/network";
import { passTurn } from "../../rules/round";
import type { State } from "../../rules/state";
import { scoreOf } from "../../rules/victory";
import { positionOf } from "./features";

/** One side's outlook, with no search. */
export type Glance = (state: State) => Outlook;

/** The network knows only the moments between activations, so one that is under way is taken as ending here. */
function settled(state: State): State {
  const { step } = state;
  if (step.kind === "roll-off") return { ...state, step: { kind: "roll-off-due" } };
  return "activation" in step ? passTurn(state, opponent(step.side)).state : state;
}

export function glanceWith(network: Network, side: Side): Glance {
  return (given) => {
    const state = settled(given);
    const { step } = state;
    const score = scoreOf(state);
    const { chance, margin } =
      step.kind === "over"
        ? { chance: step.winner === "draw" ? 0.5 : Number(step.winner === "A"), margin: score.A - score.B }
        : network(positionOf(state, side));
    return side === "A" ? { chance, margin } : reversed({ chance, margin });
  };
}

/** In VP, the worth of winning. The margin breaks ties, and keeps it trying in a game that is all but decided. */
const WIN = 8;

/** How much the scorer's opinion counts. It errs in other places than the network does. */
export const SCORER_SHARE = 0.3;

/** By what share of its price a spend of Fate must pay, since the best of several guesses flatters itself. */
export const THRIFT = { onGuess: 0.25, onAttack: 0.05 };

export function paying(state: State, side: Side, fate: number): State {
  return { ...state, fate: { ...state.fate, [side]: state.fate[side] - fate } };
}

/** What Master plays for. */
export function worthOf({ chance, margin }: Outlook): number {
  return (WIN * chance + margin) / 2;
}
