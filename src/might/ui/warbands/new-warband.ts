import { addItem } from "../../../shared/library/items";
import { blankWarband } from "../../content/random-warband";
import { builtFor } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import type { HouseRules } from "../../rules/options";

/** Saves a blank warband for these rules, and gives the builder's address. `id` is the set's, in the library. */
export function newWarbandFor(rules: HouseRules, id?: string): string {
  return `/warband/${addItem(WARBAND_FORMAT, builtFor(blankWarband(), rules, id))}`;
}
