import { count, list } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import {
  ABILITIES,
  classesOf,
  profileOf,
  type Ability,
  type ClassName,
  type Profile,
} from "../rules/classes";
import type { Options } from "../rules/options";
import { rangeOf } from "../rules/targets";

/** It follows "It". */
export function abilityWords(ability: Ability, options: Options): string {
  return {
    shoots: "shoots",
    charges: "charges",
    defends: "defends",
    severalTargets: "can attack several enemies",
    fury: "has fury",
    anyTarget: "picks any visible target",
    ignoresCover: "ignores cover",
    closeShot: `aims better within ${options.closeShotRange}″`,
  }[ability];
}

export function profileName({ name }: Pick<Profile, "name">): string {
  return shownName(name);
}

/** A class that the rules lack goes by its id. */
export function className(id: ClassName, options: Options): string {
  return profileName(profileOf(options, id) ?? { name: capital(id) });
}

/** All that the class can do in play. Each follows "It". */
export function abilitiesOf(profile: Profile, options: Options): string[] {
  const { armour, regeneration, extraActions } = profile;
  const range = profile.range === null ? null : rangeOf(profile, options);
  return [
    ...ABILITIES.filter((ability) => profile[ability]).map((ability) =>
      ability === "shoots" && range !== null ? `shoots up to ${range}″` : abilityWords(ability, options),
    ),
    ...(armour > 0 ? [`has armour ${armour}`] : []),
    ...(regeneration > 0 ? [`regains ${regeneration} Might a round`] : []),
    ...(extraActions > 0 ? [`gets ${count(extraActions, "extra action")}`] : []),
  ];
}

/** "Moves 2″ an action. Charges and defends." */
export function describeClass(profile: Profile, options: Options, speed = profile.speed): string {
  const abilities = abilitiesOf(profile, options);
  return `Moves ${speed}″ an action.${abilities.length > 0 ? ` ${capital(list(abilities))}.` : ""}`;
}

/** The same by id, or that these rules lack the class. */
export function aboutClass(id: ClassName, options: Options): string {
  const profile = profileOf(options, id);
  return profile ? describeClass(profile, options) : "These rules have no such class.";
}

/** "Berserkers and Monsters". Empty if no class has it. */
export function classesWith(ability: Ability, options: Options): string {
  return list(
    [...classesOf(options).values()].filter((each) => each[ability]).map((each) => `${profileName(each)}s`),
  );
}
