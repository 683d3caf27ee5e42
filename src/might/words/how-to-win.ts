import { count, list } from "../../base/words/numbers";
import { shrineReachOf } from "../rules/shrines";
import type { State } from "../rules/state";
import { standardRates } from "../rules/victory";

/** Three lines, true to the options in force. */
export function howToWin(state: State): string[] {
  const { rounds, missions } = state.options;
  const { kill, fate } = standardRates(state.options);
  const sources = [
    missions !== "none" && (missions === "competitive" ? "your secret missions" : "your missions"),
    kill > 0 && `each kill (${kill} VP)`,
    fate > 0 && `each Fate that you keep (${fate} VP)`,
  ].filter((source) => source !== false);
  const reaches = [shrineReachOf(state, "A"), shrineReachOf(state, "B")];
  const [near, far] = [Math.min(...reaches), Math.max(...reaches)];
  return [
    `Lead on victory points after ${count(rounds, "round")}.`,
    sources.length > 0 ? `Score for ${list(sources)}.` : "Under these house rules, nothing scores.",
    `Be within ${near}″${far > near ? ` (${far}″ if Devout)` : ""} of a shrine as a round begins to gain 1 Fate.`,
  ];
}
