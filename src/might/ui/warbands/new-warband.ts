import { addItem } from "../../../shared/library/items";
import { AUTHORS_RULES } from "../../content/house-rules";
import { blankWarband } from "../../content/random-warband";
import { builtFor } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import type { HouseRules } from "../../rules/options";
import { areSame, ruleSets } from "./rule-sets";

/** Saves a blank warband for these rules, and gives the builder's address. `id` is the set's, in the library. */
export function newWarbandFor(rules: HouseRules, id?: string): string {
  const source = id ?? ruleSets().find(({ value }) => areSame(value, rules))?.id;
  const own = areSame(rules, AUTHORS_RULES.rules) ? null : rules;
  return `/warband/${addItem(WARBAND_FORMAT, builtFor(blankWarband(), own, source))}`;
}
