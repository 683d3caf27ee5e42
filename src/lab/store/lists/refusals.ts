// Why a search can't begin, said before it takes the place of an earlier answer.
import { causeOf } from "../../../base/core/result";
import { plain } from "../../../base/words/phrase";
import { versionFor } from "../../../might/content/club";
import { breachesOf, fitted } from "../../../might/content/fitting";
import { DRAGON_TEMPLE, INVADERS } from "../../../might/content/warbands";
import { pointsFor, type Options } from "../../../might/rules/options";
import { pointsOf, type Warband } from "../../../might/rules/warband";
import { warbandProblem } from "../../../might/words/set-up-refusals";
import type { ImproveQuestion } from "../../content/lists";
import { requireOwned, requirePlayable } from "../../run/search/lists/requirements";
import { spaceOf } from "../../run/search/lists/space";
import { ownName } from "../../words/names";
import { FIRST_SEED } from "./searches";

function breachesText(warband: Warband, options: Options, which: 0 | 1): string {
  return breachesOf(warband, options, which)
    .map((problem) => plain(warbandProblem(problem).phrase))
    .join(" ");
}

function enemyRefusal(enemies: readonly Warband[], options: Options): string | null {
  const [first] = enemies.flatMap((enemy) => {
    const breaches = breachesText(enemy, options, 1);
    return breaches ? `${ownName(enemy)} can’t be fitted to these rules, to play against. ${breaches}` : [];
  });
  return first ?? null;
}

/** What the search itself would throw before its first game. */
function unmet(question: ImproveQuestion): string | null {
  try {
    requireOwned(question);
    requirePlayable(question.warband, spaceOf(question), FIRST_SEED);
    return null;
  } catch (error) {
    return `${causeOf(error).replace(/\.$/, "")}.`;
  }
}

export function improveRefusal(question: ImproveQuestion): string | null {
  const { warband, enemies, options, locked = [] } = question;
  const breaches = breachesText(warband, options, 0);
  if (breaches) return `Only a legal list can be improved. ${breaches}`;
  const isFull = pointsOf(warband, options) >= pointsFor(options, "A");
  if (isFull && locked.length === warband.fighters.length)
    return "Every fighter is locked and every point is spent, so nothing can change.";
  return enemyRefusal(enemies, options) ?? unmet(question);
}

export function breakRefusal(options: Options): string | null {
  const enemies = [DRAGON_TEMPLE, INVADERS].map((each) => fitted(versionFor(each, options), options, 1));
  return enemyRefusal(enemies, options);
}
