import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { readItem, writeItem } from "../../../src/base/files/items";
import { linkCode, linksIn } from "../../../src/base/files/lists/link";
import { AUTHORS_RULES, READY_RULES } from "../../../src/might/content/house-rules";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { HOUSE_RULES_FORMAT } from "../../../src/might/files/items";
import { readRulesCode, rulesCode } from "../../../src/might/files/rules-link";
import { isClassId } from "../../../src/might/rules/option-bounds";
import { DEFAULT_OPTIONS, defaultOptions } from "../../../src/might/rules/options";
import { setupRefusals } from "../../../src/might/rules/start";
import { classIdFor } from "../../../src/might/store/class-draft";
import {
  rulesDraftOf,
  soundRules,
  withClassReverted,
  withOptionReverted,
} from "../../../src/might/store/rules-draft";
import { ruleChanges } from "../../../src/might/words/changes";
import { classWarnings } from "../../../src/might/words/class-warnings";
import { allowed } from "../rules/position";
import { randomRules } from "../rules/random-rules";

const AUTHORS = AUTHORS_RULES.rules;
const TROLLS = READY_RULES.find(({ id }) => id === "trolls")!.rules;
const SETS = Array.from({ length: 50 }, (_, seed) => ({
  name: "Würfel 🎲",
  options: randomRules(seededRandom(seed)),
}));

function typed(options: object, classes: Record<string, object> = {}, rules = TROLLS) {
  const draft = rulesDraftOf(rules);
  const edited = Object.entries(classes).map(([id, part]) => [id, { ...draft.classes[id], ...part }]);
  return {
    ...draft,
    options: { ...draft.options, ...options },
    classes: { ...draft.classes, ...Object.fromEntries(edited) },
  };
}

test.each(READY_RULES)("the ready set $id can be played, and has no idle ability", ({ rules }) => {
  expect(setupRefusals({ ...QUICK_SETUP, options: { ...rules.options, points: 150 } })).toEqual([]);
  expect(Object.keys(rules.options.classes).flatMap((id) => classWarnings(id, rules.options))).toEqual([]);
});

test("a set that is opened and saved plays as it did", () => {
  for (const rules of SETS)
    expect(ruleChanges(rules.options, soundRules(rulesDraftOf(rules), AUTHORS).options)).toEqual([]);
  expect(soundRules(rulesDraftOf(AUTHORS), TROLLS)).toEqual(AUTHORS);
});

test("what is impossible keeps its earlier value, and all else is saved", () => {
  const draft = typed(
    { points: "lots", rounds: "6", shrineCount: "6", mirroredShrines: true },
    { troll: { name: " ", speed: "", base: "9", armour: "2", range: "1,500" }, beast: { speed: "99" } },
  );
  const rules = soundRules({ ...draft, name: "" }, TROLLS);
  const troll = { ...TROLLS.options.classes.troll, armour: 2 };
  expect(rules).toEqual({ ...TROLLS, options: { ...TROLLS.options, rounds: 6, classes: { troll } } });
  expect(allowed(readItem(HOUSE_RULES_FORMAT, writeItem(HOUSE_RULES_FORMAT, rules)))).toEqual(rules);
});

test("an earlier value that clashes with a new one is mended too", () => {
  const before = { ...AUTHORS, options: { ...DEFAULT_OPTIONS, shrineCount: 6 } };
  expect(soundRules(typed({ shrineCount: "", mirroredShrines: true }, {}, before), before)).toEqual(before);
});

test("reverting every change gives the author's game", () => {
  for (const rules of [...SETS, { name: "", options: defaultOptions("themed") }]) {
    const draft = ruleChanges(DEFAULT_OPTIONS, rules.options).reduce(
      (each, change) =>
        change.class ? withClassReverted(each, change.class) : withOptionReverted(each, change.option),
      rulesDraftOf(rules),
    );
    expect(soundRules(draft, rules).options).toEqual(DEFAULT_OPTIONS);
  }
});

test.each([
  ["Cave  Troll!", "cave troll"],
  ["Soldier", "soldier 2"],
  ["🎲", "class"],
  ["__proto__", "proto"],
  ["Дракон", "дракон"],
  ["𐐨".repeat(20), "𐐨".repeat(18)],
])("the class %s gets the id %s", (name, id) => {
  expect(classIdFor(name, ["soldier"])).toBe(id);
  expect(isClassId(id)).toBe(true);
});

test("namesakes and idle abilities are warned of", () => {
  const warnings = (options: object, troll: object) =>
    classWarnings("troll", soundRules(typed(options, { troll }), TROLLS).options);
  expect(warnings({}, { name: "beast " })).toEqual([expect.stringContaining("Another class has this name")]);
  expect(warnings({}, { abilities: ["fury"] })).toEqual([expect.stringContaining("doesn’t charge")]);
  expect(warnings({ fury: "melee" }, { abilities: ["fury"] })).toEqual([]);
  expect(warnings({}, { abilities: ["closeShot", "ignoresCover"], range: "9" })).toHaveLength(3);
});

test("a link carries a set whole", () => {
  const four = { name: "", options: { ...defaultOptions("competitive"), rounds: 4 } };
  for (const rules of [...SETS, AUTHORS, four])
    expect(allowed(readRulesCode(rulesCode(rules)))).toEqual(rules);
  const [link] = linksIn(
    readFileSync(new URL("../../saves/house-rules-link-1.txt", import.meta.url), "utf8"),
  );
  expect(allowed(readRulesCode(link!.code)).options).toMatchObject({
    classes: { troll: { speed: 2.5, regeneration: 3 } },
    needs: [6, 5, 3, 3, 2],
    points: 100,
  });
});

test.each([
  [rulesCode(TROLLS).slice(0, -9), /cut short/],
  [linkCode(["Odd", { shrineCount: 40 }]), /shrineCount/],
  [linkCode(["Odd", { shrineCuont: 7 }]), /shrineCuont/],
])("a bad link names its fault", (code, message) => {
  expect(readRulesCode(code)).toMatchObject({ refusal: { message: expect.stringMatching(message) } });
});
