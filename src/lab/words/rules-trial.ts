// What Test in the lab will play, with whatever had to be done to the author's warbands.
import { count, list } from "../../base/words/numbers";
import { chargesAsClub } from "../../might/content/club";
import type { Options } from "../../might/rules/options";
import type { Warband } from "../../might/rules/warband";
import { className } from "../../might/words/classes";

function mightOf({ fighters }: Warband): number {
  return fighters.reduce((sum, { might }) => sum + might, 0);
}

/** "fields “Troll” and has 96 Might rather than 100". Empty if it differs in no such way. */
export function fittingText(was: Warband, now: Warband, options: Options): string {
  const had = was.fighters.map((each) => each.class);
  const gained = [...new Set(now.fighters.map((each) => each.class))].filter((id) => !had.includes(id));
  const parts = [
    ...(gained.length > 0 ? [`fields ${list(gained.map((id) => `“${className(id, options)}”`))}`] : []),
    ...(now.fighters.length < had.length
      ? [`keeps ${count(now.fighters.length, "fighter")} of ${had.length}`]
      : []),
    ...(mightOf(now) < mightOf(was) ? [`has ${mightOf(now)} Might rather than ${mightOf(was)}`] : []),
  ];
  return list(parts);
}

/** Null if every new or rewritten class is on the table. */
export function unfieldedSentence(armies: readonly Warband[], options: Options): string | null {
  const fielded = armies.flatMap(({ fighters }) => fighters.map((each) => each.class));
  const names = Object.keys(options.classes)
    .filter((id) => !fielded.includes(id))
    .map((id) => `“${className(id, options)}”`);
  if (names.length === 0) return null;
  // Club's versions are left as they were made.
  const why = chargesAsClub(options)
    ? `Neither fields ${list(names, "or")}`
    : `There is no room for ${list(names)}`;
  return `${why}, so the test says nothing of that.`;
}
