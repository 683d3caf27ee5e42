import { count } from "../../base/words/numbers";
import { shownName } from "../../base/words/shown-name";
import type { Options } from "../rules/options";
import { pointsOf, type Recruit, type Warband } from "../rules/warband";
import { className } from "./classes";

/** A fighter with no name goes by its class. */
export function recruitName({ name, class: id }: Recruit, options: Options): string {
  return shownName(name) || className(id, options);
}

/** "9 fighters · 100 points", and the house rules that it was built for. */
export function warbandTally(warband: Warband, options: Options): string {
  return [
    count(warband.fighters.length, "fighter"),
    count(pointsOf(warband, options), "point"),
    ...(warband.rules ? [`Rules: ${shownName(warband.rules.name) || "Unnamed"}`] : []),
  ].join(" · ");
}
