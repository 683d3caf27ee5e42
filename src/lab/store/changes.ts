import { deepEqual } from "../../base/core/equal";
import type { MatchUp, MightMatchUp, Two } from "../content/experiment";
import { both } from "../run/game/series";
import { withTrait } from "./traits";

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
