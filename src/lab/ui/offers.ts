import type { ItemFormat } from "../../base/files/items";
import { FORCES } from "../../grid/content/forces";
import { MAPS } from "../../grid/content/maps";
import { FORCE_FORMAT, MAP_FORMAT } from "../../grid/files/setup";
import type { Force } from "../../grid/rules/force";
import type { GridMap } from "../../grid/rules/map";
import { BATTLEFIELDS } from "../../might/content/battlefields";
import { WARBANDS } from "../../might/content/warbands";
import { BATTLEFIELD_FORMAT, WARBAND_FORMAT } from "../../might/files/items";
import type { Battlefield } from "../../might/rules/terrain";
import type { Warband } from "../../might/rules/warband";
import { offering, type Choices } from "../../shared/editors/set-up/choices";
import { useShelf } from "../../shared/library/items";

interface Offers {
  warband: Warband;
  battlefield: Battlefield;
  force: Force;
  map: GridMap;
}

type Offered = keyof Offers;

const FORMATS: { readonly [Kind in Offered]: ItemFormat<Offers[Kind]> } = {
  warband: WARBAND_FORMAT,
  battlefield: BATTLEFIELD_FORMAT,
  force: FORCE_FORMAT,
  map: MAP_FORMAT,
};

const READY: {
  readonly [Kind in Offered]: readonly { id: string; value: Offers[Kind]; summary: string }[];
} = {
  warband: WARBANDS.map(({ id, warband }) => ({ id, value: warband, summary: "" })),
  battlefield: BATTLEFIELDS.map(({ id, battlefield }) => ({ id, value: battlefield, summary: "" })),
  force: FORCES.map(({ id, force }) => ({ id, value: force, summary: "" })),
  map: MAPS.map(({ id, map }) => ({ id, value: map, summary: "" })),
};

/** The ready-made ones, and then the library's. */
export function useOffers<Kind extends Offered>(kind: Kind): Offers[Kind][] {
  return [...READY[kind], ...useShelf<Offers[Kind]>(FORMATS[kind]).items].map(({ value }) => value);
}

/** An experiment holds a copy, so `isIt` says which of those on offer it was copied from. */
export function useChoices<Kind extends Offered>(
  kind: Kind,
  chosen: Offers[Kind],
  isIt: (offer: Offers[Kind]) => boolean,
): Choices<Offers[Kind]> {
  const offers = useOffers(kind);
  const original = offers.includes(chosen) ? chosen : (offers.find(isIt) ?? chosen);
  return offering(useShelf<Offers[Kind]>(FORMATS[kind]).items, READY[kind], original);
}
