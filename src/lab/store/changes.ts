import { deepEqual } from "../../base/core/equal";
import type { Two } from "../content/experiment";
import { both } from "../run/game/series";
import type { PlannedMatchUp } from "./planned";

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

/** The changed half after the first has been edited: it follows, in all but what was changed. */
export function following(was: PlannedMatchUp, now: PlannedMatchUp, changed: PlannedMatchUp): PlannedMatchUp {
  const bots = keptPair(was.bots, now.bots, changed.bots);
  if (was.game === "might" && now.game === "might" && changed.game === "might")
    return {
      ...keptFields(was, now, changed),
      bots,
      armies: keptPair(was.armies, now.armies, changed.armies),
      traits: keptPair(was.traits, now.traits, changed.traits),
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
