import { deepEqual } from "../../base/core/equal";
import { profileOf, type Profile } from "../rules/classes";
import { DEFAULT_OPTIONS, type Options } from "../rules/options";
import type { Fighter } from "../rules/state";
import { OPTION_WORDS } from "./options";

/** The first of these options that is not the author's. */
export function departure(options: Options, ...among: readonly (keyof Options)[]): keyof Options | undefined {
  return among.find((option) => !deepEqual(options[option], DEFAULT_OPTIONS[option]));
}

/** The author's rule, unless one of these options has rewritten it. */
export function ruleInForce(authors: string, options: Options, ...among: readonly (keyof Options)[]): string {
  const option = departure(options, ...among);
  return option ? OPTION_WORDS[option].rule : authors;
}

/** The author's rule, unless the fighter's class is new or departs from it: in this field, or else in any. */
export function classRule(authors: string, fighter: Fighter, field?: keyof Profile): string {
  const [usual, own] = [profileOf(DEFAULT_OPTIONS, fighter.class), fighter.profile];
  return (field ? usual?.[field] === own[field] : deepEqual(usual, own)) ? authors : "H1";
}
