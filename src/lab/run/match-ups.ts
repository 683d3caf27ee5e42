import { COMPANY, LEGION } from "../../grid/content/forces";
import { MAPS } from "../../grid/content/maps";
import type { Force } from "../../grid/rules/force";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../grid/rules/options";
import { DRAGON_TEMPLE, INVADERS } from "../../might/content/warbands";
import { defaultOptions, type Options } from "../../might/rules/options";
import type { Warband } from "../../might/rules/warband";
import type { Experiment, GridMatchUp, MightMatchUp, Two } from "../content/experiment";

const VETERANS = ["veteran", "veteran"] as const;

/** What `sim` plays unless it is told otherwise. */
export function mightMatchUp(
  armies: Two<Warband> = [DRAGON_TEMPLE, INVADERS],
  missions: Options["missions"] = "none",
): MightMatchUp {
  const options = defaultOptions(missions);
  return { game: "might", armies, bots: VETERANS, options, battlefields: "normal", missions: [[], []] };
}

export function gridMatchUp(armies: Two<Force> = [LEGION, COMPANY]): GridMatchUp {
  return { game: "grid", armies, bots: VETERANS, options: GRID_OPTIONS, maps: MAPS.map(({ map }) => map) };
}

/** Test this warband: the same seeds against each of the author's two. */
export function trialOf(warband: Warband): Experiment {
  return {
    kind: "what-if",
    name: `${warband.name.trim() || "A warband"} against the author’s two`,
    seed: 1,
    games: 40,
    matchUp: mightMatchUp([warband, DRAGON_TEMPLE]),
    changed: mightMatchUp([warband, INVADERS]),
  };
}
