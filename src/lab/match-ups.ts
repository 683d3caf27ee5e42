import { COMPANY, LEGION } from "../content/grid/forces";
import { MAPS } from "../content/grid/maps";
import type { Experiment, GridMatchUp, MightMatchUp, Two } from "../content/lab/experiment";
import { DRAGON_TEMPLE, INVADERS } from "../content/warbands";
import type { Force } from "../rules/grid/force";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../rules/grid/options";
import { defaultOptions, type Options } from "../rules/might/options";
import type { Warband } from "../rules/might/warband";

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
