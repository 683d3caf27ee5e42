// The sets of house rules that a warband can be built for, and the one that its copy came from.
import { useMemo } from "react";
import { deepEqual } from "../../../base/core/equal";
import { shelfOf, useShelf, type Item } from "../../../shared/library/items";
import { AUTHORS_RULES } from "../../content/house-rules";
import { rulesOf } from "../../files/carried-rules";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import type { HouseRules } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { HOUSE_RULES } from "../../store/catalogues";

export interface RuleSet {
  /** Tells it from the others in a menu. */
  readonly key: string;
  readonly value: HouseRules;
  /** Only the library's have one. */
  readonly id?: string;
}

/** The library's, and then the ready ones but for the author's. */
export function ruleSets(saved: readonly Item<HouseRules>[] = shelfOf(HOUSE_RULES_FORMAT)): RuleSet[] {
  return [
    ...saved.map(({ id, value }) => ({ key: id, id, value })),
    ...HOUSE_RULES.ready
      .filter(({ id }) => id !== AUTHORS_RULES.id)
      .map(({ id, value }) => ({ key: id, value })),
  ];
}

export function useRuleSets(): readonly RuleSet[] {
  const { items } = useShelf(HOUSE_RULES_FORMAT);
  return useMemo(() => ruleSets(items), [items]);
}

export function areSame(one: HouseRules, other: HouseRules): boolean {
  return one.name === other.name && deepEqual(one.options, other.options);
}

/** The set that the warband's rules were copied from, which may have been edited since. */
export function sourceOf(warband: Warband, sets: readonly RuleSet[]): RuleSet | undefined {
  const rules = rulesOf(warband);
  if (!rules) return undefined;
  return (
    sets.find(({ id }) => id !== undefined && id === warband.rulesId) ??
    sets.find(({ value }) => areSame(value, rules)) ??
    sets.find(({ id, value }) => id !== undefined && value.name === rules.name)
  );
}

/** Its source, if that now differs from its copy. */
export function newerRules(warband: Warband, sets: readonly RuleSet[]): RuleSet | undefined {
  const [rules, source] = [rulesOf(warband), sourceOf(warband, sets)];
  return rules && source && !areSame(rules, source.value) ? source : undefined;
}
