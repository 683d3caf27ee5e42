import { expect, test } from "vitest";
import { plain } from "../../../src/base/words/phrase";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import type { Options } from "../../../src/might/rules/options";
import { openingState } from "../../../src/might/rules/start";
import { narrate } from "../../../src/might/words/events";
import { howToWin } from "../../../src/might/words/how-to-win";
import { stageOf } from "../../../src/might/words/prompt";

const under = (options: Partial<Options>) =>
  openingState({ ...QUICK_SETUP, options: { ...QUICK_SETUP.options, ...options } });

test.each<[Partial<Options>, number, string]>([
  [{}, 0, "after 4 rounds."],
  [{}, 1, "Score for each kill (2 VP) and each Fate that you keep (1 VP)."],
  [{}, 2, "within 3″ of a shrine"],
  [{ rounds: 1 }, 0, "after 1 round."],
  [{ killVp: 5, fateVp: 0 }, 1, "Score for each kill (5 VP)."],
  [{ killVp: 0, fateVp: 0 }, 1, "nothing scores"],
  [{ missions: "competitive" }, 1, "Score for your secret missions."],
  [{ missions: "themed", standardVp: true }, 1, "your missions, each kill (2 VP) and each Fate"],
  [{ shrineReach: 4.5, traits: true }, 2, "within 4.5″ (6.5″ if Devout)"],
])("how to win follows the options %j in line %i", (options, line, words) => {
  expect(howToWin(under(options))[line]).toContain(words);
});

test("only the last round is called so, in the stage and the log", () => {
  const said = [2, 3].map((round) => {
    const state = { ...under({ rounds: 3 }), round };
    return [stageOf(state), plain(narrate({ kind: "round-began", round }, state)!.phrase)];
  });
  expect(said).toEqual([
    ["Round 2 of 3", "Round 2 of 3 begins."],
    ["Last round", "Round 3 of 3 begins: the last round."],
  ]);
});
