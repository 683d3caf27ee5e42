import type { Decision } from "../../src/base/core/bot";
import type { Random } from "../../src/base/core/dice";
import type { Side } from "../../src/base/core/side";
import { changed, placed, placesOf } from "../../src/grid/bots/master/line-up";
import { deploying } from "../../src/grid/bots/scorer/plans";
import { deploymentFor } from "../../src/grid/content/placing";
import type { Grid } from "../../src/grid/rules/game";
import type { State } from "../../src/grid/rules/types";

const MOST_CHANGES = 20;

/** Another line-up than Master's, so that the network can judge a player's. */
export function scattered(state: State, side: Side, random: Random): Decision<Grid> {
  let line = placed(state, deploymentFor(state, side, random));
  for (let left = MOST_CHANGES * random(); left > 0; left--) line = changed(line, side, random);
  return deploying(placesOf(line, side));
}
