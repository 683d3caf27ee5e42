import { perSide } from "../../base/core/side";
import type { Field } from "../missions/field";
import { zoneOf } from "./board";
import { radiusOf } from "./classes";
import { shareOf } from "./options";
import type { State } from "./state";

/** The summary of the battle from which missions are scored. The shrines are the markers (S6). */
export function fieldOf({ round, fighters, shrines, looted, edges, options }: State): Field {
  return {
    round,
    units: fighters.map((fighter) => {
      const { id, side, cost, might, at } = fighter;
      return { id, side, cost, might, at, radius: radiusOf(fighter) };
    }),
    markers: shrines.map((at, index) => ({ number: index + 1, at, looted: looted.includes(index + 1) })),
    zones: perSide((side) => zoneOf(edges?.[side] ?? "south", options)),
    controlRange: options.shrineReach,
    share: shareOf(options),
    landingRadius: options.landingRadius,
  };
}
