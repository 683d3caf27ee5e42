// How the two halves of a what-if differ.
import { deepEqual } from "../../base/core/equal";
import { LEVEL_NAMES } from "../../base/core/level";
import { optionChanges } from "../../base/words/options";
import { OPTION_WORDS as GRID_WORDS } from "../../grid/words/options";
import { OPTION_WORDS } from "../../might/words/options";
import type { MatchUp, MightMatchUp, Two } from "../content/experiment";
import { both } from "../run/game/series";
import { armyNames } from "../words/names";
import { withTrait } from "./traits";

function armyChange(before: MatchUp, after: MatchUp, which: 0 | 1): string[] {
  const [was, now] = [armyNames(before)[which], armyNames(after)[which]];
  if (was !== now) return [`${now} in place of ${was}`];
  // The name tells of any trait that is in play.
  const [old, next] = [before, after].map(({ armies }) => ({ ...armies[which], trait: null }));
  return deepEqual(old, next) ? [] : [`another list for ${was}`];
}

/** A few words for each difference. */
export function changesOf(before: MatchUp, after: MatchUp): string[] {
  const changes = [...armyChange(before, after, 0), ...armyChange(before, after, 1)];
  if (!deepEqual(before.bots, after.bots))
    changes.push(after.bots.map((bot) => LEVEL_NAMES[bot]).join(" against "));
  if (before.game === "might" && after.game === "might") {
    if (!deepEqual(before.battlefields, after.battlefields)) changes.push("other battlefields");
    // Traits show in the armies' names.
    const { traits } = before.options;
    changes.push(...optionChanges(OPTION_WORDS, [before.options, { ...after.options, traits }]));
  }
  if (before.game === "grid" && after.game === "grid") {
    if (!deepEqual(before.maps, after.maps)) changes.push("other maps");
    changes.push(...optionChanges(GRID_WORDS, [before.options, after.options]));
  }
  return changes;
}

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

/** A change of trait alone outlasts a change of warband. */
function keptWarbands(was: MightMatchUp, now: MightMatchUp, changed: MightMatchUp): MightMatchUp["armies"] {
  return both((which) => {
    const [old, next, theirs] = [was.armies[which], now.armies[which], changed.armies[which]];
    const warband = withTrait(kept(withTrait(old), next, withTrait(theirs)));
    return withTrait(warband, kept(old.trait, next.trait, theirs.trait));
  });
}

/** The changed half after the first has been edited: it follows, in all but what was changed. */
export function following(was: MatchUp, now: MatchUp, changed: MatchUp): MatchUp {
  const bots = keptPair(was.bots, now.bots, changed.bots);
  if (was.game === "might" && now.game === "might" && changed.game === "might")
    return {
      ...keptFields(was, now, changed),
      bots,
      armies: keptWarbands(was, now, changed),
      options: keptFields(was.options, now.options, changed.options),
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
