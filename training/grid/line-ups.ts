// Other line-ups than Master's, so that the network can judge a player's.
import type { Decision } from "../../src/base/core/bot";
import { pick, type Random } from "../../src/base/core/dice";
import type { Side } from "../../src/base/core/side";
import { worthOf, type Glance } from "../../src/grid/bots/master/glance";
import { linedUp, placed } from "../../src/grid/bots/master/line-up";
import { deploying } from "../../src/grid/bots/scorer/plans";
import { deploymentFor } from "../../src/grid/content/placing";
import { figureAt, standing } from "../../src/grid/rules/figures";
import type { Grid } from "../../src/grid/rules/game";
import { deploymentSquares } from "../../src/grid/rules/map";
import type { State } from "../../src/grid/rules/types";

const CHANGES = { scattered: 20, favoured: 200 };

function asItStands(state: State, side: Side): Decision<Grid> {
  return deploying(Object.fromEntries(standing(state, side).map(({ id, at }) => [id, at])));
}

/** One figure goes to another square of its zone, and changes places with any friend there. */
function changed(state: State, side: Side, random: Random): State {
  const [figure, to] = [
    pick(standing(state, side), random),
    pick(deploymentSquares(state.map, side), random),
  ];
  const other = figureAt(state, to);
  return placed(state, { ...(other && { [other.id]: figure.at }), [figure.id]: to });
}

export function scattered(state: State, side: Side, random: Random): Decision<Grid> {
  let line = placed(state, deploymentFor(state, side, random));
  for (let left = CHANGES.scattered * random(); left > 0; left--) line = changed(line, side, random);
  return asItStands(line, side);
}

/** Keeps each change that the network likes. */
export function favoured(glance: Glance, state: State, side: Side, random: Random): Decision<Grid> {
  let best = linedUp(placed(state, deploymentFor(state, side, random)));
  let most = worthOf(glance(best), 1);
  for (let n = 0; n < CHANGES.favoured; n++) {
    const tried = changed(best, side, random);
    const worth = worthOf(glance(tried), 1);
    if (worth > most) [best, most] = [tried, worth];
  }
  return asItStands(best, side);
}
