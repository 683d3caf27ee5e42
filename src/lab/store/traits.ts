import type { Trait } from "../../might/rules/traits";
import { WARBAND_CATALOGUE } from "../../might/store/catalogues";
import { both } from "../run/game/series";
import { lookupIn, type Library } from "./library";
import { traitOf, type PlannedMight } from "./planned";

/** Turns the option on or off to suit. An enemy without a trait of its own gets the same one. */
export function givingTrait(
  planned: PlannedMight,
  to: 0 | 1,
  trait: Trait | null,
  library: Library,
): PlannedMight {
  const options = { ...planned.options, traits: trait !== null };
  if (!trait) return { ...planned, options, traits: [null, null] };
  const { take } = lookupIn(library);
  const hasOne = (which: 0 | 1): boolean =>
    traitOf(planned, which, take(WARBAND_CATALOGUE, planned.armies[which])) !== undefined;
  const traits = both((which) => (which !== to && hasOne(which) ? planned.traits[which] : trait));
  return { ...planned, options, traits };
}
