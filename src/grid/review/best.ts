import { SIDES, type PerSide } from "../../base/core/side";
import { stateOf, type Match } from "../../base/match/match";
import { bestOf, NO_DEEDS, type Best, type Deeds } from "../../base/review/best";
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

/** A kill scores nothing in this game, but here it counts as much as a point. */
export function bestFigures(match: Match<Grid>): PerSide<Best<Figure> | null> {
  const deeds = match.moments.flatMap(({ entry }) => entry.events.flatMap(deedsIn));
  return bestOf(stateOf(match).figures, deeds, ({ kills, earned }) => kills + earned);
}
