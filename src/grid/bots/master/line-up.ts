import { pick, type Random } from "../../../base/core/dice";
import { SIDES, type Side } from "../../../base/core/side";
import { deploymentFor } from "../../content/placing";
import { undeployed } from "../../rules/deployment";
import { figureAt, standing } from "../../rules/figures";
import { deploymentSquares } from "../../rules/map";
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

export function placesOf(state: State, side: Side): Record<string, Square> {
  return Object.fromEntries(standing(state, side).map(({ id, at }) => [id, at]));
}

/** One figure goes to another square of its zone, and changes places with any friend there. */
export function changed(state: State, side: Side, random: Random): State {
  const [figure, to] = [
    pick(standing(state, side), random),
    pick(deploymentSquares(state.map, side), random),
  ];
  const other = figureAt(state, to);
  return placed(state, { ...(other && { [other.id]: figure.at }), [figure.id]: to });
}

/** The first game turn from the usual line-up, with each of so many changes kept if it is worth more. */
export function improved(
  state: State,
  side: Side,
  changes: number,
  worthOf: (state: State) => number,
  random: Random,
): State {
  let best = linedUp(placed(state, deploymentFor(state, side, random)));
  let most = worthOf(best);
  for (let n = 0; n < changes; n++) {
    const tried = changed(best, side, random);
    const worth = worthOf(tried);
    if (worth > most) [best, most] = [tried, worth];
  }
  return best;
}
