// What Improve my list is asked, in sentences.
import { untagged } from "../../base/words/distinct-name";
import { count, list } from "../../base/words/numbers";
import { shownName } from "../../base/words/shown-name";
import { versionFor } from "../../might/content/club";
import { breachesOf } from "../../might/content/fitting";
import { DRAGON_TEMPLE, INVADERS } from "../../might/content/warbands";
import type { Warband } from "../../might/rules/warband";
import type { ImproveQuestion } from "../content/lists";
import { byClass, headsText } from "./list-names";
import { ownName } from "./names";

/** With no name they are the author's. */
export function rulesText(name: string | undefined): string {
  return name === undefined ? "the author’s rules" : `“${shownName(name) || "Unnamed"}”`;
}

/** A list that is improved twice gets no longer a name. */
export function improvedName(name: string): string {
  return `${untagged(name).replace(/ \(improved\)(?: \(\d+\))?$/, "") || "Unnamed"} (improved)`;
}

/** Empty if the search is free. */
export function limitsText({ warband, options, locked = [], owned }: ImproveQuestion): string {
  const stock = new Map(Object.entries(owned ?? {}));
  const unowned = byClass(owned ? warband.fighters : []).flatMap(([id, { length }]) => {
    const lacking = length - (stock.get(id) ?? 0);
    return lacking > 0 ? headsText(lacking, id, options) : [];
  });
  return [
    locked.length > 0 && `${count(locked.length, "fighter is", "fighters are")} locked.`,
    owned && "Only owned models may join.",
    unowned.length > 0 && `As it stands, the list has ${list(unowned)} too many.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `enemy` is as it was chosen, or null for the author's two. */
export function aboutImproving(question: ImproveQuestion, enemy: Warband | null): string {
  const { options } = question;
  const chosen = enemy ? [enemy] : [DRAGON_TEMPLE, INVADERS];
  const isTrimmed = chosen.some((each) => breachesOf(versionFor(each, options), options, 1).length > 0);
  const against = enemy ? ownName(enemy) : "the author’s two";
  const trimmed = isTrimmed ? ", trimmed to fit these rules" : "";
  return `The computer searches for a stronger list against ${against}${trimmed}. ${limitsText(question)}`.trim();
}
