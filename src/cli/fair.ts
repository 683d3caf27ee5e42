import type { Command } from "commander";
import { writeItem } from "../base/files/items";
import { FAIR_GAMES, makeFair } from "../lab/run/search/fair/fair";
import { evidenceText, fairRules, remedyText } from "../lab/words/fair";
import { HOUSE_RULES_FORMAT } from "../might/files/items";
import { asSearch } from "./search";

export function addFairCommand(program: Command): void {
  const command = program
    .command("fair")
    .summary("find the smallest handicap that evens two warbands")
    .description(
      `Find the least extra starting Fate that evens two warbands, within ${FAIR_GAMES} games between Veterans.`,
    );
  asSearch(command, {
    first: "a warband",
    saves: "house rules with the handicap, for sim --rules with the same --a and --b",
    budget: FAIR_GAMES,
    async find(matchUp, searching) {
      const fairness = await makeFair(matchUp, searching);
      const remedy = remedyText(matchUp, fairness);
      return {
        before: fairness.before.score.value,
        after: fairness.after.score.value,
        lines: [remedy, evidenceText(matchUp, fairness), `${fairness.games} games in all.`],
        caveat: fairness.obstacle && remedy,
        file: writeItem(HOUSE_RULES_FORMAT, fairRules(matchUp, fairness)),
      };
    },
  });
}
