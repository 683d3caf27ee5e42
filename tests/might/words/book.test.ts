import { expect, test } from "vitest";
import { distance } from "../../../src/base/geometry/point";
import { boundsOf } from "../../../src/base/geometry/shape";
import { rulesOf } from "../../../src/base/words/book/book";
import { departs, originalCell } from "../../../src/base/words/book/departures";
import { searchRules } from "../../../src/base/words/book/search";
import { optionProblems } from "../../../src/might/rules/option-bounds";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import { booksFor } from "../../../src/might/words/book/book";
import { controlDiagram } from "../../../src/might/words/book/mission-diagrams";
import { classGrid, sheetTopics } from "../../../src/might/words/book/quick";
import { REWRITTEN } from "./rewritten";

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];
const rulesIn = (changes: Partial<Options>) => booksFor({ ...DEFAULT_OPTIONS, ...changes }).flatMap(rulesOf);
const rule = (id: string, changes: Partial<Options>) => rulesIn(changes).find((each) => each.id === id)!;
const unchanged = (changes: Partial<Options>) =>
  rulesIn(changes).flatMap(({ passages }) => passages.filter(({ source }) => source !== "house"));

test("the author's game departs from nothing, and has no empty passage", () => {
  expect(rulesIn({}).filter(departs)).toEqual([]);
  expect(unchanged({}).filter(({ text }) => text === "")).toEqual([]);
  expect(
    sheetTopics(DEFAULT_OPTIONS).flatMap(({ text }) => text.filter((span) => typeof span !== "string")),
  ).toEqual([]);
});

test("the rewritten rules are playable, and change every option", () => {
  expect(optionProblems(REWRITTEN)).toEqual([]);
  for (const option of OPTIONS) expect(REWRITTEN[option]).not.toEqual(DEFAULT_OPTIONS[option]);
});

test.each(OPTIONS)("a change to %s is marked in the book, and none of it is the author's", (option) => {
  const changes = { [option]: REWRITTEN[option] };
  expect(rulesIn(changes).some(departs)).toBe(true);
  expect(unchanged({})).toEqual(expect.arrayContaining(unchanged(changes)));
});

test.each(OPTIONS)("a change to %s shows on the sheet", (option) => {
  const before: Options = { ...DEFAULT_OPTIONS, criticals: option !== "criticals", missions: "themed" };
  const after = { ...before, [option]: REWRITTEN[option] };
  expect([sheetTopics(after), classGrid(after)]).not.toEqual([sheetTopics(before), classGrid(before)]);
});

test("a rewritten sentence is a house rule, with the author's beside it", () => {
  expect(rule("M32", { mightPerHit: 3, hitsToHalve: null }).passages[0]).toEqual({
    source: "house",
    text: "The target loses 3 Might for each hit, and hits never halve it. At 0 it is killed and leaves the board.",
    replaces: rule("M32", {}).passages[0],
  });
  expect(rule("H4", { chargeBonus: 2 }).passages[1]!.text).toContain(
    "Charge bonus: 2 (in the author's game: 1).",
  );
  expect(rule("M27", { chargeBonus: 2 }).title).toBe("Charge: +2");
  expect(rule("M2", { minBasicPercent: 25, maxRare: 0 }).passages[0]!.text).toContain(
    "At least 25% must be Basic, so 3 in a warband of 9 or 10. None may be Rare.",
  );
});

test("tables and examples are worked by the rules in force", () => {
  const damage = rule("M32", { mightPerHit: 2, hitsToHalve: 5 }).table!;
  expect(damage.rows[0]).toEqual(["25", "23", "21", "19", "12"]);
  expect([1, 4].map((column) => originalCell(damage, 0, column))).toEqual(["12", null]);
  expect(rule("H6", { criticalEffect: "kill" }).passages.at(-1)!.text).toContain(
    "20 to 0 with criticals on, and to 10",
  );
  const classes = rule("M3", {
    classes: { troll: { name: "Troll", rarity: "rare", speed: 2, regeneration: 3, surcharge: 5 } },
  }).table!;
  expect(classes.rows[10]).toEqual(["Troll", "Rare", "2″", "Regains 3 Might a round, costs 5 points more"]);
  expect([9, 10].map((row) => originalCell(classes, row, 0))).toEqual([null, "absent"]);
  const strips = rule("M9", { deployDepth: 9 });
  expect([strips.diagram!.caption, strips.originalCaption]).toEqual([
    expect.stringContaining("9″ deep"),
    expect.stringContaining("6″ deep"),
  ]);
});

test.each([0.5, 3, 12])(
  "with a reach of %s″, the control diagram has just the last fighter outside",
  (shrineReach) => {
    const { marks } = controlDiagram({ ...DEFAULT_OPTIONS, shrineReach });
    const ring = boundsOf(marks.find((mark) => mark.kind === "area")!.shape);
    const reached = marks
      .filter((mark) => mark.kind === "base")
      .map(({ circle }) => distance(circle.centre, ring.centre) - circle.radius <= ring.radius);
    expect(reached).toEqual([true, true, true, false]);
  },
);

test("a search finds the workshop's rules, and a game's own classes", () => {
  const found = (query: string, options = DEFAULT_OPTIONS) =>
    searchRules(booksFor(options), query)
      .flatMap(rulesOf)
      .map(({ id }) => id);
  expect(found("h7")).toEqual(["H7"]);
  expect(found("house", { ...DEFAULT_OPTIONS, needs: [6, 5, 4, 3, 3] })).toEqual(["M26", "H3"]);
  expect(found("armour")).toEqual(["H1"]);
  expect(found("marches")).toEqual([]);
  // The caption of M20's diagram names the Soldier.
  expect(found("marches", REWRITTEN)).toEqual(["M3", "M20"]);
});

test("a class's name never cites a rule", () => {
  const soldier = { name: "Imp (M4)", rarity: "basic", speed: 2, abilities: ["fury"] } as const;
  const rules = rulesIn({ classes: { soldier } });
  expect(rules.flatMap(({ passages }) => passages).filter(({ text }) => text.includes("Imp ("))).toEqual([]);
});
