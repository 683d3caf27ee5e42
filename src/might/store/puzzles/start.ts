import type { Match } from "../../../base/match/match";
import { might, type Might } from "../../rules/game";
import type { Setup, State } from "../../rules/state";

/** A match that opens on the position, with nothing before it. */
export function startAt(setup: Setup, state: State, seed = 0): Match<Might> {
  return {
    record: {
      id: "puzzle",
      game: might.id,
      revision: might.revision,
      dice: { mode: "seeded", seed },
      setup,
      opening: { state, events: [] },
      entries: [],
    },
    moments: [],
  };
}
