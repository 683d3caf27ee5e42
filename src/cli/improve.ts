import type { Command } from "commander";
import { deepEqual } from "../base/core/equal";
import { writeItem } from "../base/files/items";
import { IMPROVE_GAMES } from "../lab/content/lists";
import { improveList } from "../lab/run/search/lists/improve";
import { scoreText } from "../lab/words/figures";
import { changeText, improvementHeadline, listsMethodText, rosterText, worthText } from "../lab/words/lists";
import { builtFor } from "../might/files/carried-rules";
import { WARBAND_FORMAT } from "../might/files/items";
import { DEFAULT_OPTIONS } from "../might/rules/options";
import { asSearch } from "./search";

export function addImproveCommand(program: Command): void {
  const command = program
    .command("improve")
    .summary("search legal lists for a stronger warband")
    .description(
      `Search legal lists for one that does better against an enemy, within ${IMPROVE_GAMES} games between Veterans.`,
    );
  asSearch(command, {
    first: "the warband to improve",
    saves: "the stronger warband, or the same if none was found, for sim --a or the app",
    budget: IMPROVE_GAMES,
    async find({ armies, options }, searching, rules) {
      const found = await improveList({ warband: armies[0], enemies: [armies[1]], options }, searching);
      const { improved, warband, before, after, changes } = found;
      const headline = improvementHeadline(found);
      // So that sim plays it by the rules that it was found under.
      const carried = deepEqual(options, DEFAULT_OPTIONS) ? null : rules;
      return {
        before: before.score.value,
        after: after.score.value,
        lines: [
          headline,
          ...changes.map((change) => `  ${changeText(change, options)}: ${worthText(change.worth)}.`),
          `A list of ${rosterText(warband, options)} scores ${scoreText(after.score)}.`,
          listsMethodText(found),
        ],
        caveat: improved ? null : headline,
        file: writeItem(WARBAND_FORMAT, builtFor(warband, carried)),
      };
    },
  });
}
