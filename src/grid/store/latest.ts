import type { Match } from "../../base/match/match";
import type { Grid } from "../rules/game";
import type { Event, EventOf } from "../rules/types";

/** The latest event of any of these kinds that still stands. */
export function latest<Kind extends Event["kind"]>(
  { moments }: Match<Grid>,
  ...kinds: Kind[]
): EventOf<Kind> | undefined {
  return moments
    .flatMap(({ entry }) => entry.events)
    .findLast((event): event is EventOf<Kind> => kinds.some((kind) => kind === event.kind));
}
