import { mapValues, pick } from "es-toolkit";
import { deepEqual } from "../../base/core/equal";
import { AUTHORS_RULES } from "../../might/content/house-rules";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../../might/rules/options";
import { changedOptions } from "../../might/store/options-draft";
import type { Ref } from "../../shared/library/refs";
import type { Two } from "../content/experiment";
import { both } from "../run/game/series";
import type { PlannedMatchUp, PlannedMight } from "./planned";

function kept<T>(was: T, now: T, changed: T): T {
  return deepEqual(was, changed) ? now : changed;
}

function keptFields<T extends object>(was: T, now: T, changed: T): T {
  const fields = Object.keys(now) as (keyof T)[];
  return Object.fromEntries(
    fields.map((field) => [field, kept(was[field], now[field], changed[field])]),
  ) as T;
}

function keptPair<T>(was: Two<T>, now: Two<T>, changed: Two<T>): Two<T> {
  return both((which) => kept(was[which], now[which], changed[which]));
}

function setOf({ basis }: PlannedMight): Ref<HouseRules> {
  return basis?.ref ?? { from: "ready", id: AUTHORS_RULES.id };
}

/** What was set in the lab, over its set of rules. */
function overrides({ options, basis }: PlannedMight): Partial<Options> {
  return pick(options, changedOptions(options, basis?.seen.options ?? DEFAULT_OPTIONS));
}

/** A half that has its own set of rules keeps it, and follows only what is set over the other's. */
function keptRules(
  was: PlannedMight,
  now: PlannedMight,
  changed: PlannedMight,
): Pick<PlannedMight, "options" | "basis"> {
  const { basis } = deepEqual(setOf(was), setOf(changed)) ? now : changed;
  const [before, after, own] = [overrides(was), overrides(now), overrides(changed)];
  const options = mapValues(basis?.seen.options ?? DEFAULT_OPTIONS, (usual, option) => {
    const value = kept(before[option], after[option], own[option]);
    return value === undefined ? usual : value;
  }) as Options;
  return { options, ...(basis && { basis }) };
}

/** The changed half after the first has been edited: it follows, in all but what was changed. */
export function following(was: PlannedMatchUp, now: PlannedMatchUp, changed: PlannedMatchUp): PlannedMatchUp {
  const bots = keptPair(was.bots, now.bots, changed.bots);
  if (was.game === "might" && now.game === "might" && changed.game === "might")
    return {
      game: "might",
      battlefields: kept(was.battlefields, now.battlefields, changed.battlefields),
      bots,
      armies: keptPair(was.armies, now.armies, changed.armies),
      traits: keptPair(was.traits, now.traits, changed.traits),
      ...keptRules(was, now, changed),
      missions: keptPair(was.missions, now.missions, changed.missions),
    };
  if (was.game === "grid" && now.game === "grid" && changed.game === "grid")
    return {
      ...keptFields(was, now, changed),
      bots,
      armies: keptPair(was.armies, now.armies, changed.armies),
      options: keptFields(was.options, now.options, changed.options),
    };
  return now;
}
