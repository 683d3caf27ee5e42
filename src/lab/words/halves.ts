// The two halves of a what-if, and how they differ.
import { deepEqual } from "../../base/core/equal";
import { LEVEL_NAMES } from "../../base/core/level";
import { optionChanges } from "../../base/words/options";
import { OPTION_WORDS as GRID_WORDS } from "../../grid/words/options";
import { ruleChanges } from "../../might/words/changes";
import type { MatchUp, Two } from "../content/experiment";
import { armyNames } from "./names";
import { fittingText } from "./rules-trial";

export const HALVES = ["As it is", "With the change"] as const;

/** Their names, if the halves differ in nothing but the second side, as those of Test this warband do. */
export function opponentsOf(before: MatchUp, after: MatchUp): Two<string> | null {
  const [one, other] = [before, after].map((half) => ({ ...half, armies: half.armies[0] }));
  if (before.armies[1].name === after.armies[1].name || !deepEqual(one, other)) return null;
  return [armyNames(before)[1], armyNames(after)[1]];
}

export function halfNames(before: MatchUp, after: MatchUp): Two<string> {
  const opponents = opponentsOf(before, after);
  return opponents ? [`Against ${opponents[0]}`, `Against ${opponents[1]}`] : HALVES;
}

function armyChange(before: MatchUp, after: MatchUp, which: 0 | 1): string[] {
  const [was, now] = [armyNames(before)[which], armyNames(after)[which]];
  if (was !== now) return [`${now} in place of ${was}`];
  // The name tells of any trait that is in play.
  const [old, next] = [before, after].map(({ armies }) => ({ ...armies[which], trait: null }));
  if (deepEqual(old, next)) return [];
  const fitting =
    before.game === "might" &&
    after.game === "might" &&
    fittingText(before.armies[which], after.armies[which], after.options);
  return [`another list for ${was}${fitting ? `, which ${fitting}` : ""}`];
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
    changes.push(
      ...ruleChanges(before.options, { ...after.options, traits }).map(({ text }) => text.replace(/\.$/, "")),
    );
  }
  if (before.game === "grid" && after.game === "grid") {
    if (!deepEqual(before.maps, after.maps)) changes.push("other maps");
    changes.push(...optionChanges(GRID_WORDS, [before.options, after.options]));
  }
  return changes;
}
