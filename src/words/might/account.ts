import { isKilled, isStanding } from "../../rules/might/fighters";
import { shrinesReached } from "../../rules/might/shrines";
import type { Fighter, State } from "../../rules/might/state";
import { list } from "../numbers";
import { className } from "./classes";
import { fighterName } from "./names";

export type Status = "waiting" | "ready" | "active" | "spent" | "killed";

export function statusOf({ step }: State, fighter: Fighter): Status {
  if (isKilled(fighter)) return "killed";
  if (!isStanding(fighter)) return "waiting";
  if ("activation" in step && step.activation.fighter === fighter.id) return "active";
  return fighter.activated && step.kind !== "over" ? "spent" : "ready";
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  waiting: "not yet deployed",
  ready: "ready",
  active: "active",
  spent: "has activated",
  killed: "killed",
};

export function shrinesNamed(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? "shrine" : "shrines"} ${list(numbers)}`;
}

/** What a token and its place on the board say, in words. */
export function accountOf(state: State, fighter: Fighter): string {
  const parts = [fighterName(fighter), className(fighter.class)];
  if (!isKilled(fighter)) parts.push(`Might ${fighter.might} of ${fighter.cost}`);
  parts.push(STATUS_WORDS[statusOf(state, fighter)]);
  if (fighter.defending) parts.push("defending");
  const shrines = isStanding(fighter) ? shrinesReached(state, [fighter]) : [];
  if (shrines.length > 0) parts.push(`holds ${shrinesNamed(shrines)}`);
  return parts.join(", ");
}
