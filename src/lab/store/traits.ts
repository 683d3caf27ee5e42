import { TRAITS, type Trait } from "../../might/rules/traits";
import type { Warband } from "../../might/rules/warband";
import type { MightMatchUp } from "../content/experiment";
import { both } from "../run/game/series";

export function withTrait(warband: Warband, trait?: Trait): Warband {
  const copy = { ...warband };
  delete copy.trait;
  return trait ? { ...copy, trait } : copy;
}

/** With the option on, both warbands must have a trait. */
export function traitsFilled(matchUp: MightMatchUp, spare: Trait = TRAITS[0]): MightMatchUp {
  const { armies, options } = matchUp;
  if (!options.traits) return matchUp;
  return { ...matchUp, armies: both((which) => withTrait(armies[which], armies[which].trait ?? spare)) };
}

/** Turns the option on or off to suit. An enemy without a trait of its own gets the same one. */
export function givingTrait(matchUp: MightMatchUp, to: 0 | 1, trait: Trait | null): MightMatchUp {
  const options = { ...matchUp.options, traits: trait !== null };
  if (!trait) return { ...matchUp, options };
  const armies = both((which) =>
    which === to ? withTrait(matchUp.armies[to], trait) : matchUp.armies[which],
  );
  return traitsFilled({ ...matchUp, armies, options }, trait);
}
