import { opponent } from "../../base/core/side";
import { list } from "../../base/words/numbers";
import { CENTRE } from "../rules/board";
import { edgePicker, placingsLeft, sitesFor } from "../rules/shrines";
import type { State } from "../rules/state";

/** "2 of 5", or with a twin "2 and 3 of 5". */
export function shrinesDue(state: State): string {
  const numbers = sitesFor(state, CENTRE).map((_, index) => state.shrines.length + 1 + index);
  return `${list(numbers)} of ${state.options.shrineCount}`;
}

export function whoPicksTheEdge(state: State): string {
  return edgePicker(state, "A") === opponent("A")
    ? "Whoever places the last lets the other pick an edge."
    : "Whoever places the last picks an edge.";
}

/** For when the placing is over. Null if every shrine found room (H7). */
export function endedEarly(state: State): string | null {
  return placingsLeft(state) > 0
    ? `There was room for only ${state.shrines.length} of the ${state.options.shrineCount} shrines.`
    : null;
}
