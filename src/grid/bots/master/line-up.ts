import { SIDES, type Side } from "../../../base/core/side";
import { deploymentFor } from "../../content/placing";
import { undeployed } from "../../rules/deployment";
import type { Square } from "../../rules/square";
import { beginRound } from "../../rules/turns";
import type { State } from "../../rules/types";

export function placed(state: State, places: Readonly<Record<string, Square>>): State {
  const figures = state.figures.map((figure) => {
    const at = places[figure.id];
    return at ? { ...figure, at } : figure;
  });
  return { ...state, figures };
}

function withAllPlaced(state: State, side: Side): State {
  return undeployed(state, side).length > 0
    ? placed(
        state,
        deploymentFor(state, side, () => 0),
      )
    : state;
}

/** The first game turn, if every figure that is still waiting were deployed in the usual way. */
export function linedUp(state: State): State {
  return beginRound(SIDES.reduce(withAllPlaced, state)).state;
}
