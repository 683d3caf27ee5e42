import { pick, type Random } from "../../../base/core/dice";
import type { Choice } from "../../../base/core/judge";
import type { Side } from "../../../base/core/side";
import { deploymentFor } from "../../content/placing";
import { figureAt, standing } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { deploymentSquares } from "../../rules/map";
import type { State } from "../../rules/types";
import { worthOf, type Glance } from "./glance";
import { linedUp, placed, type Places } from "./line-up";

export function placesOf(state: State, side: Side): Places {
  return Object.fromEntries(standing(state, side).map(({ id, at }) => [id, at]));
}

/** One figure goes to another square of its zone, and changes places with any friend there. */
export function shuffled(state: State, side: Side, zone: readonly Places[string][], random: Random): State {
  const [figure, to] = [pick(standing(state, side), random), pick(zone, random)];
  const other = figureAt(state, to);
  if (other && other.side !== side) return state;
  return placed(state, { ...(other && { [other.id]: figure.at }), [figure.id]: to });
}

/** Begins with the usual line-up, and keeps each of so many changes that improves it. */
export function deployChoice(
  glance: Glance,
  state: State,
  side: Side,
  changes: number,
  random: Random,
): Choice<Grid> {
  const zone = deploymentSquares(state.map, side);
  let best = linedUp(placed(state, deploymentFor(state, side, random)));
  let outlook = glance(best);
  for (let n = 0; n < changes; n++) {
    const tried = shuffled(best, side, zone, random);
    const hope = glance(tried);
    if (worthOf(hope) > worthOf(outlook)) [best, outlook] = [tried, hope];
  }
  return {
    commands: [{ kind: "deploy", places: placesOf(best, side) }, { kind: "confirm-deployment" }],
    why: ["will take the most promising of the line-ups tried"],
    outlook,
  };
}
