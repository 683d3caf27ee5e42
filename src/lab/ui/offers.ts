import { FORCES } from "../../grid/content/forces";
import { MAPS } from "../../grid/content/maps";
import { BATTLEFIELDS } from "../../might/content/battlefields";
import { WARBANDS } from "../../might/content/warbands";
import { offering, type Choices } from "../../shared/editors/set-up/choices";
import { useShelf, type Shelves } from "../../shared/library/items";

type Offered = "warband" | "battlefield" | "force" | "map";

const READY: {
  readonly [Kind in Offered]: readonly { id: string; value: Shelves[Kind]; summary: string }[];
} = {
  warband: WARBANDS.map(({ id, warband }) => ({ id, value: warband, summary: "" })),
  battlefield: BATTLEFIELDS.map(({ id, battlefield }) => ({ id, value: battlefield, summary: "" })),
  force: FORCES.map(({ id, force }) => ({ id, value: force, summary: "" })),
  map: MAPS.map(({ id, map }) => ({ id, value: map, summary: "" })),
};

/** The ready-made ones, and then the library's. */
export function useOffers<Kind extends Offered>(kind: Kind): Shelves[Kind][] {
  return [...READY[kind], ...useShelf(kind).items].map(({ value }) => value);
}

/** An experiment holds a copy, so `isIt` says which of those on offer it was copied from. */
export function useChoices<Kind extends Offered>(
  kind: Kind,
  chosen: Shelves[Kind],
  isIt: (offer: Shelves[Kind]) => boolean,
): Choices<Shelves[Kind]> {
  const offers = useOffers(kind);
  const original = offers.includes(chosen) ? chosen : (offers.find(isIt) ?? chosen);
  return offering(useShelf(kind).items, READY[kind], original);
}
