import { SIDES, type PerSide } from "../../base/core/side";
import { stateOf, type Match } from "../../base/match/match";
import { bestOf, NO_DEEDS, recordsOf, type Best, type Deeds } from "../../base/review/best";
import type { Grid } from "../rules/game";
import type { Event, Figure } from "../rules/types";

function deedsIn(event: Event): Deeds[] {
  if (event.kind === "scored")
    return SIDES.flatMap((side) => event.figures[side].map((id) => ({ ...NO_DEEDS, id, earned: 1 })));
  if (event.kind !== "attacked") return [];
  const { attack, lifeLeft } = event;
  return [
    { ...NO_DEEDS, id: attack.attacker, kills: Number(lifeLeft === 0), damage: attack.targetLife - lifeLeft },
  ];
}

/** Best first. A kill scores nothing in this game, but here it counts as much as a point. */
export function figureRecords(match: Match<Grid>): Best<Figure>[] {
  const deeds = match.moments.flatMap(({ entry }) => entry.events.flatMap(deedsIn));
  return recordsOf(stateOf(match).figures, deeds, ({ kills, earned }) => kills + earned);
}

export function bestFigures(match: Match<Grid>): PerSide<Best<Figure> | null> {
  return bestOf(figureRecords(match));
}
