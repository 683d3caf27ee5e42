import { deepEqual } from "../../base/core/equal";
import { COMPANY, LEGION } from "../../grid/content/forces";
import { MAPS } from "../../grid/content/maps";
import type { Force } from "../../grid/rules/force";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../grid/rules/options";
import { chargesAsClub, CLUB_RULES, versionFor } from "../../might/content/club";
import { DRAGON_TEMPLE, INVADERS } from "../../might/content/warbands";
import { optionsFor } from "../../might/files/carried-rules";
import { isAuthorClass } from "../../might/rules/classes";
import { DEFAULT_OPTIONS, defaultOptions, type HouseRules, type Options } from "../../might/rules/options";
import type { Warband } from "../../might/rules/warband";
import type { Experiment, GridMatchUp, MightMatchUp, Two } from "../content/experiment";
import { fitted } from "../../might/content/fitting";

const VETERANS = ["veteran", "veteran"] as const;

/** What `sim` plays unless it is told otherwise. */
export function mightMatchUp(
  armies: Two<Warband> = [DRAGON_TEMPLE, INVADERS],
  options: Options = DEFAULT_OPTIONS,
): MightMatchUp {
  return { game: "might", armies, bots: VETERANS, options, battlefields: "normal", missions: [[], []] };
}

export function gridMatchUp(armies: Two<Force> = [LEGION, COMPANY]): GridMatchUp {
  return { game: "grid", armies, bots: VETERANS, options: GRID_OPTIONS, maps: MAPS.map(({ map }) => map) };
}

/** Test this warband: the same seeds against each of the author's two, fitted to its rules. */
export function trialOf(warband: Warband): Experiment {
  const options = optionsFor(warband);
  const against = (enemy: Warband): MightMatchUp =>
    mightMatchUp([warband, fitted(versionFor(enemy, options), options, 1)], options);
  return {
    kind: "what-if",
    name: `${warband.name.trim() || "A warband"} against the author’s two`,
    seed: 1,
    games: 40,
    matchUp: against(DRAGON_TEMPLE),
    changed: against(INVADERS),
  };
}

/**
 * Test in the lab: the author's game against these rules, between the author's two. The first gains a fighter of
 * each rewritten class that neither has, in both halves, and of each new class in the second.
 */
export function rulesTrialOf({
  name,
  options,
}: HouseRules): Experiment & { readonly kind: "what-if"; readonly changed: MightMatchUp } {
  const authors = defaultOptions(options.missions);
  const fielded = [DRAGON_TEMPLE, INVADERS].flatMap(({ fighters }) => fighters.map((each) => each.class));
  // Club's costs are best seen in the versions that were made for them.
  const isClubs = (id: string): boolean =>
    chargesAsClub(options) && deepEqual(options.classes[id], CLUB_RULES.options.classes[id]);
  const unseen = Object.keys(options.classes).filter((id) => !fielded.includes(id) && !isClubs(id));
  const rewritten = unseen.filter(isAuthorClass);
  const first = fitted(DRAGON_TEMPLE, authors, 0, rewritten);
  const wanted = [...unseen.filter((id) => !isAuthorClass(id)), ...rewritten];
  return {
    kind: "what-if",
    name: `What if: ${name.trim() || "these rules"}`,
    seed: 1,
    games: 100,
    matchUp: mightMatchUp([first, INVADERS], authors),
    changed: mightMatchUp(
      [
        fitted(versionFor(first, options), options, 0, wanted),
        fitted(versionFor(INVADERS, options), options, 1),
      ],
      options,
    ),
  };
}
