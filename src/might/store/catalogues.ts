import type { Catalogue } from "../../shared/library/refs";
import { BATTLEFIELDS } from "../content/battlefields";
import { WARBANDS } from "../content/warbands";
import { BATTLEFIELD_FORMAT, WARBAND_FORMAT } from "../files/items";
import type { Battlefield } from "../rules/terrain";
import type { Warband } from "../rules/warband";

export const WARBAND_CATALOGUE: Catalogue<Warband> = {
  format: WARBAND_FORMAT,
  ready: WARBANDS.map(({ id, warband, caution = "" }) => ({ id, value: warband, summary: caution })),
};

export const BATTLEFIELD_CATALOGUE: Catalogue<Battlefield> = {
  format: BATTLEFIELD_FORMAT,
  ready: BATTLEFIELDS.map(({ id, battlefield, summary }) => ({ id, value: battlefield, summary })),
};
