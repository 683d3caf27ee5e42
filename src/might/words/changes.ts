import { deepEqual } from "../../base/core/equal";
import { count } from "../../base/words/numbers";
import { optionChanges } from "../../base/words/options";
import { capital } from "../../base/words/phrase";
import { ABILITIES, classesOf, type ClassName, type Profile } from "../rules/classes";
import { CLASS_BOUNDS, type ClassNumber } from "../rules/option-bounds";
import type { Options } from "../rules/options";
import { abilityWords, describeClass, profileName } from "./classes";
import { CLASS_FIELD_LABELS, OPTION_WORDS } from "./options";

/** One way in which a set of rules departs from another. */
export interface RuleChange {
  readonly option: keyof Options;
  readonly class?: ClassName;
  readonly text: string;
}

function added(profile: Profile, options: Options): string {
  const cost = profile.surcharge > 0 ? ` Costs ${count(profile.surcharge, "point")} more.` : "";
  const kind = `${capital(profile.rarity)}, on a ${profile.base}″ base`;
  return `New class, ${profileName(profile)}: ${kind}. ${describeClass(profile, options)}${cost}`;
}

function rewritten(before: Profile, after: Profile, options: Options): string {
  const numbers = (Object.keys(CLASS_BOUNDS) as ClassNumber[])
    .filter((field) => !Object.is(before[field], after[field]))
    .map((field) => `${CLASS_FIELD_LABELS[field].toLowerCase()} ${after[field] ?? "unlimited"}`);
  const abilities = ABILITIES.filter((ability) => before[ability] !== after[ability]).map(
    (ability) => `${after[ability] ? "now" : "no longer"} ${abilityWords(ability, options)}`,
  );
  const parts = [
    ...(before.name === after.name ? [] : [`called ${profileName(after)}`]),
    ...(before.rarity === after.rarity ? [] : [capital(after.rarity)]),
    ...numbers,
    ...abilities,
    ...(before.icon === after.icon ? [] : ["another icon"]),
  ];
  return `${profileName(before)}: ${parts.join(", ")}`;
}

function classChanges(before: Options, after: Options): RuleChange[] {
  const [old, now] = [classesOf(before), classesOf(after)];
  const change = (id: ClassName, text: string): RuleChange[] => [{ option: "classes", class: id, text }];
  return [
    ...[...now].flatMap(([id, profile]) => {
      const was = old.get(id);
      if (deepEqual(was, profile)) return [];
      return change(id, was ? rewritten(was, profile, after) : added(profile, after));
    }),
    ...[...old].flatMap(([id, was]) => (now.has(id) ? [] : change(id, `No ${profileName(was)} class`))),
  ];
}

/** All that differs, each in a few words with its later value. */
export function ruleChanges(before: Options, after: Options): RuleChange[] {
  return (Object.keys(OPTION_WORDS) as (keyof Options)[]).flatMap((option): RuleChange[] => {
    if (option === "classes") return classChanges(before, after);
    const [was, now] = [before, after].map((options) =>
      option === "needs" ? options.needs.join(", ") : options[option],
    );
    return optionChanges({ it: OPTION_WORDS[option] }, [{ it: was ?? null }, { it: now ?? null }]).map(
      (text) => ({ option, text }),
    );
  });
}
