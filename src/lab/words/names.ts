import { deepEqual } from "../../base/core/equal";
import { LEVEL_NAMES } from "../../base/core/level";
import { list } from "../../base/words/numbers";
import { shownName } from "../../base/words/shown-name";
import { readAlike } from "../../base/words/sides";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../grid/rules/options";
import { CLUB_RULES } from "../../might/content/club";
import { defaultOptions } from "../../might/rules/options";
import { MISSION_TITLES } from "../../might/words/mission-names";
import { TRAIT_WORDS } from "../../might/words/traits";
import type { Entrants, Experiment, MatchUp, Two } from "../content/experiment";
import type { VpSource } from "../content/findings";

export const SOURCE_NAMES: Readonly<Record<VpSource, string>> = {
  fate: "Fate",
  kills: "Kills",
  ...MISSION_TITLES,
  taken: "Taking ground",
  held: "Holding ground",
};

/** Those that read alike are numbered. */
function distinct(names: readonly string[]): string[] {
  return names.map((name, place) => {
    const alike = names.flatMap((other, n) => (readAlike(name, other) ? [n] : []));
    return alike.length > 1 ? `${name} ${alike.indexOf(place) + 1}` : name;
  });
}

type Spelling = (name: string) => string;

/** For a name that is stored or exported, where it is not cut short. */
export const IN_FULL: Spelling = (name) => name.trim();

function armyName(matchUp: MatchUp, which: 0 | 1, spell: Spelling): string {
  const name = spell(matchUp.armies[which].name) || "Unnamed";
  if (matchUp.game === "grid") return name;
  const { options, armies, missions } = matchUp;
  const { trait } = armies[which];
  const extras = [
    ...(options.traits && trait ? [TRAIT_WORDS[trait].name] : []),
    ...(options.missions === "none" ? [] : missions[which].map((mission) => MISSION_TITLES[mission])),
  ];
  return extras.length > 0 ? `${name} (${list(extras)})` : name;
}

/** With any trait and given missions. */
export function armyNames(matchUp: MatchUp, spell: Spelling = shownName): Two<string> {
  const [first = "", second = ""] = distinct([armyName(matchUp, 0, spell), armyName(matchUp, 1, spell)]);
  return [first, second];
}

export function contenderNames(matchUp: MatchUp, spell: Spelling = shownName): Two<string> {
  const [first, second] = matchUp.bots;
  return first === second ? armyNames(matchUp, spell) : [LEVEL_NAMES[first], LEVEL_NAMES[second]];
}

export function entrantNames(entrants: Entrants): string[] {
  if (entrants.kind === "traits") return entrants.list.map((trait) => TRAIT_WORDS[trait].name);
  if (entrants.kind === "missions") return entrants.list.map((mission) => MISSION_TITLES[mission]);
  return distinct(entrants.list.map(ownName));
}

export function playersOf({ kind, matchUp: { bots } }: Pick<Experiment, "kind" | "matchUp">): string {
  const levels = kind === "round-robin" ? [bots[0]] : [...new Set(bots)];
  return levels.map((level) => LEVEL_NAMES[level]).join(" against ");
}

/** "the author’s rules", "Club rules" or "house rules". */
export function rulesName({ game, options }: MatchUp): string {
  if (game === "grid")
    return `the grid game’s rules${deepEqual(options, GRID_OPTIONS) ? "" : ", with changes"}`;
  if (deepEqual(options, defaultOptions(options.missions)))
    return `the author’s rules${options.missions === "none" ? "" : ", with missions"}`;
  return deepEqual(options, CLUB_RULES.options) ? CLUB_RULES.name : "house rules";
}

export function ownName({ name }: { readonly name: string }): string {
  return shownName(name) || "Unnamed";
}
