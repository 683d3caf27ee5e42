// Match-ups and entrants as they are being set up: with references where an experiment has copies.
import { deepEqual } from "../../base/core/equal";
import type { AnyItem } from "../../base/files/items";
import type { Force } from "../../grid/rules/force";
import type { GridMap } from "../../grid/rules/map";
import { FORCE_CATALOGUE, MAP_CATALOGUE } from "../../grid/store/catalogues";
import type { Density } from "../../might/content/generator";
import { AUTHORS_RULES } from "../../might/content/house-rules";
import type { MissionName } from "../../might/missions/mission";
import type { Battlefield } from "../../might/rules/terrain";
import { TRAITS, type Trait } from "../../might/rules/traits";
import type { Warband } from "../../might/rules/warband";
import { BATTLEFIELD_CATALOGUE, HOUSE_RULES, warbandsUnder } from "../../might/store/catalogues";
import { draftOf, optionsOf } from "../../might/store/options-draft";
import { upToDate, type Basis } from "../../might/store/rules-basis";
import { refLike, type Catalogue, type Ref } from "../../shared/library/refs";
import type { Entrants, GridMatchUp, MatchUp, MightMatchUp, Two } from "../content/experiment";
import { both } from "../run/game/series";
import type { Library, Lookup } from "./library";

export interface PlannedMight extends Omit<MightMatchUp, "armies" | "battlefields"> {
  readonly armies: Two<Ref<Warband>>;
  /** Given in the lab, in place of each warband's own. */
  readonly traits: Two<Trait | null>;
  readonly battlefields: Density | readonly Ref<Battlefield>[];
  /** The set of rules that the options came from, and whose edits they follow. */
  readonly basis?: Basis;
}

export interface PlannedGrid extends Omit<GridMatchUp, "armies" | "maps"> {
  readonly armies: Two<Ref<Force>>;
  readonly maps: readonly Ref<GridMap>[];
}

export type PlannedMatchUp = PlannedMight | PlannedGrid;

export type PlannedEntrants =
  | { readonly kind: "warbands"; readonly list: readonly Ref<Warband>[] }
  | { readonly kind: "forces"; readonly list: readonly Ref<Force>[] }
  | { readonly kind: "traits"; readonly list: readonly Trait[] }
  | { readonly kind: "missions"; readonly list: readonly MissionName[] };

/** With the option on, both warbands must have a trait. */
export function traitOf(
  { traits, options }: PlannedMight,
  which: 0 | 1,
  warband: Warband | null,
): Trait | undefined {
  return traits[which] ?? warband?.trait ?? (options.traits ? TRAITS[0] : undefined);
}

/** With any edits to its set of rules, under the changes that were made in the lab. */
export function withRulesNow(planned: PlannedMight, library: Library): PlannedMight {
  if (!planned.basis) return planned;
  const now = upToDate({ options: draftOf(planned.options), basis: planned.basis }, library(HOUSE_RULES));
  return now.basis === planned.basis
    ? planned
    : { ...planned, options: optionsOf(now.options), basis: now.basis };
}

export function matchUpOf(planned: PlannedMatchUp, { take, library }: Lookup): MatchUp {
  if (planned.game === "grid")
    return {
      ...planned,
      armies: both((which) => take(FORCE_CATALOGUE, planned.armies[which])),
      maps: planned.maps.map((ref) => take(MAP_CATALOGUE, ref)),
    };
  const current = withRulesNow(planned, library);
  const { game, bots, options, missions, battlefields } = current;
  return {
    game,
    armies: both((which) => {
      const warband = take(warbandsUnder(options), planned.armies[which]);
      const trait = traitOf(current, which, warband);
      return trait ? { ...warband, trait } : warband;
    }),
    bots,
    options,
    battlefields:
      typeof battlefields === "string"
        ? battlefields
        : battlefields.map((ref) => take(BATTLEFIELD_CATALOGUE, ref)),
    missions,
  };
}

function warbandsIn(matchUp: MatchUp): Catalogue<Warband> {
  return warbandsUnder(matchUp.game === "might" ? matchUp.options : AUTHORS_RULES.rules.options);
}

export function entrantsOf(planned: PlannedEntrants, matchUp: MatchUp, { take }: Lookup): Entrants {
  if (planned.kind === "warbands")
    return { ...planned, list: planned.list.map((ref) => take(warbandsIn(matchUp), ref)) };
  if (planned.kind === "forces")
    return { ...planned, list: planned.list.map((ref) => take(FORCE_CATALOGUE, ref)) };
  return planned;
}

function refsLike<T extends AnyItem>(
  catalogue: Catalogue<T>,
  copies: readonly T[],
  library: Library,
): Ref<T>[] {
  const items = library(catalogue);
  return copies.map((copy) => refLike(catalogue, copy, items));
}

/** A copy that differs from a warband in its trait alone is that warband, with the trait given in the lab. */
function plannedWarband(
  catalogue: Catalogue<Warband>,
  copy: Warband,
  library: Library,
): { ref: Ref<Warband>; trait: Trait | null } {
  const items = library(catalogue);
  const ref = refLike(catalogue, copy, items);
  const { trait } = copy;
  if (ref.from !== "value" || !trait) return { ref, trait: null };
  const source = [...catalogue.ready, ...items].find(({ value }) => deepEqual({ ...value, trait }, copy));
  return source ? { ref: refLike(catalogue, source.value, items), trait } : { ref, trait: null };
}

/** Each copy gives way to the item that equals it, if there is one. */
export function plannedMatchUp(matchUp: MatchUp, library: Library): PlannedMatchUp {
  if (matchUp.game === "grid")
    return {
      ...matchUp,
      armies: both((which) => refLike(FORCE_CATALOGUE, matchUp.armies[which], library(FORCE_CATALOGUE))),
      maps: refsLike(MAP_CATALOGUE, matchUp.maps, library),
    };
  const { battlefields } = matchUp;
  const sides = both((which) => plannedWarband(warbandsIn(matchUp), matchUp.armies[which], library));
  const set = [...HOUSE_RULES.ready, ...library(HOUSE_RULES)].find(({ value }) =>
    deepEqual(value.options, matchUp.options),
  );
  const isOwn = set && set.id !== AUTHORS_RULES.id;
  return {
    ...matchUp,
    ...(isOwn && { basis: { ref: refLike(HOUSE_RULES, set.value, library(HOUSE_RULES)), seen: set.value } }),
    armies: both((which) => sides[which].ref),
    traits: both((which) => sides[which].trait),
    battlefields:
      typeof battlefields === "string"
        ? battlefields
        : refsLike(BATTLEFIELD_CATALOGUE, battlefields, library),
  };
}

export function plannedEntrants(entrants: Entrants, matchUp: MatchUp, library: Library): PlannedEntrants {
  if (entrants.kind === "warbands")
    return { ...entrants, list: refsLike(warbandsIn(matchUp), entrants.list, library) };
  if (entrants.kind === "forces")
    return { ...entrants, list: refsLike(FORCE_CATALOGUE, entrants.list, library) };
  return entrants;
}
