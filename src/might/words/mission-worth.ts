import { count } from "../../base/words/numbers";
import { classesOf } from "../rules/classes";
import type { Options } from "../rules/options";

function hasSurcharges(options: Options): boolean {
  return options.surcharge > 0 || [...classesOf(options).values()].some(({ surcharge }) => surcharge > 0);
}

/** Missions go by starting Might, which a surcharge parts from points (H2). */
export function measureOfWorth(options: Options): string {
  return hasSurcharges(options) ? "starting Might" : "points";
}

export function worthInWords(worth: number, options: Options): string {
  return hasSurcharges(options) ? `${worth} ${measureOfWorth(options)}` : count(worth, "point");
}
