import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { breachesOf, fitted } from "../../../src/might/content/fitting";
import { mightMatchUp, rulesTrialOf, trialOf } from "../../../src/lab/run/match-ups";
import { deploymentProblem, problemsOf } from "../../../src/lab/run/problems";
import { emptySeriesTally } from "../../../src/lab/run/series-tally";
import { changesOf } from "../../../src/lab/words/halves";
import { unfieldedSentence } from "../../../src/lab/words/rules-trial";
import { READY_RULES } from "../../../src/might/content/house-rules";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { pointsOf } from "../../../src/might/rules/warband";
import { randomRules } from "../../might/rules/random-rules";

const ready = (id: string) => READY_RULES.find((each) => each.id === id)!.rules;
const rules = (changes: object) => ({ name: "Mine", options: { ...DEFAULT_OPTIONS, ...changes } });

test.each(READY_RULES)("$id can be tested", ({ rules }) => {
  const experiment = rulesTrialOf(rules);
  expect(problemsOf(experiment)).toEqual([]);
  expect(deploymentProblem(experiment, 5)).toBeNull();
});

test("a new class takes the field in the changed half alone, and pays its surcharge", () => {
  const { matchUp, changed } = rulesTrialOf(ready("trolls"));
  expect(matchUp).toEqual(mightMatchUp());
  expect(changed.armies[0].fighters[0]).toMatchObject({ name: "Troll", class: "troll" });
  expect(pointsOf(changed.armies[0], changed.options)).toBe(100);
  expect(changesOf(matchUp, changed)).toEqual([
    "another list for Dragon Temple, which fields “Troll” and has 96 Might rather than 100",
    expect.stringMatching(/^New class, Troll: .*more$/),
  ]);
});

test("a rewritten class that neither warband has is in both halves", () => {
  const sniper = { name: "Sniper", rarity: "special", speed: 4, abilities: ["shoots"] };
  const { matchUp, changed } = rulesTrialOf(rules({ classes: { sniper } }));
  expect(changed.armies).toEqual(matchUp.armies);
  expect(changed.armies[0].fighters.map((each) => each.class)).toContain("sniper");
});

test("a class that there is no room for is named", () => {
  const ogre = { name: "Ogre", rarity: "rare", speed: 2 };
  const { changed } = rulesTrialOf(rules({ maxRare: 0, classes: { ogre } }));
  expect(unfieldedSentence(changed.armies, changed.options)).toContain("“Ogre”");
});

test("a legal warband is left alone, and any other is fitted to random rules", () => {
  expect(fitted(INVADERS, DEFAULT_OPTIONS, 1)).toBe(INVADERS);
  for (let seed = 0; seed < 100; seed++) {
    const options = randomRules(seededRandom(seed));
    const warband = fitted(DRAGON_TEMPLE, options, 0, Object.keys(options.classes));
    expect(breachesOf(warband, options, 0), `seed ${seed}`).toEqual([]);
  }
});

test("a warband is tested under its own rules, against enemies that are legal under them", () => {
  const own = ready("costly-guns");
  const fighters = [{ name: "", class: "soldier", might: 9 }];
  const experiment = trialOf({ name: "One", fighters, rules: own });
  expect(experiment.matchUp.options).toEqual(own.options);
  expect(problemsOf(experiment)).toEqual([]);
});

test("a nameless fighter goes by its class's name, at its whole cost", () => {
  const band = { name: "One", fighters: [{ name: "", class: "troll", might: 9 }] };
  const { armies } = emptySeriesTally({ ...mightMatchUp([band, band], ready("trolls").options), seed: 1 });
  expect(armies[0].squads).toMatchObject([{ name: "Troll", cost: 13 }]);
});

test("a missing class is named even with missions on", () => {
  const band = { name: "One", fighters: [{ name: "", class: "troll", might: 9 }] };
  const matchUp = mightMatchUp([band, INVADERS], rules({ missions: "themed" }).options);
  expect(problemsOf({ kind: "match-up", name: "", seed: 1, games: 2, matchUp }).join()).toContain("“Troll”");
});

test("what rounding leaves of trimmed Might goes to the weakest", () => {
  const { fighters } = fitted(INVADERS, { ...DEFAULT_OPTIONS, points: 94 }, 0);
  expect(fighters.map(({ might }) => might)).toEqual([23, 23, 9, 9, 5, 5, 5, 5, 5, 5]);
});
