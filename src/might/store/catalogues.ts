import type { Catalogue } from "../../shared/library/refs";
import { BATTLEFIELDS } from "../content/battlefields";
import { chargesAsClub, CLUB_RULES, versionFor } from "../content/club";
import { READY_RULES } from "../content/house-rules";
import { WARBANDS } from "../content/warbands";
import { BATTLEFIELD_FORMAT, HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../files/items";
import type { HouseRules, Options } from "../rules/options";
import type { Battlefield } from "../rules/terrain";
import type { Warband } from "../rules/warband";

export const WARBAND_CATALOGUE: Catalogue<Warband> = {
  format: WARBAND_FORMAT,
  ready: WARBANDS.map(({ id, warband, caution = "" }) => ({ id, value: warband, summary: caution })),
};

const CLUB_CATALOGUE: Catalogue<Warband> = {
  format: WARBAND_FORMAT,
  ready: WARBANDS.map(({ id, warband }) => ({
    id,
    value: versionFor(warband, CLUB_RULES.options),
    summary: "its Club version",
  })),
};

/** A choice of a ready warband stands for its version for the rules in force. */
export function warbandsUnder(options: Options): Catalogue<Warband> {
  return chargesAsClub(options) ? CLUB_CATALOGUE : WARBAND_CATALOGUE;
}

export const BATTLEFIELD_CATALOGUE: Catalogue<Battlefield> = {
  format: BATTLEFIELD_FORMAT,
  ready: BATTLEFIELDS.map(({ id, battlefield, summary }) => ({ id, value: battlefield, summary })),
};

export const HOUSE_RULES: Catalogue<HouseRules> = {
  format: HOUSE_RULES_FORMAT,
  ready: READY_RULES.map(({ id, rules, summary }) => ({ id, value: rules, summary })),
};
