import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES_FOLDER, rulesPages } from "../../scripts/rules-pages";
import { loadBooks } from "../../src/app/games";
import { rulesOf } from "../../src/base/words/book/book";
import type { Diagram } from "../../src/base/words/book/diagram";
import { searchRules } from "../../src/base/words/book/search";
import { turnOf } from "../../src/might/rules/activation";
import { standing } from "../../src/might/rules/fighters";
import { DEFAULT_OPTIONS } from "../../src/might/rules/options";
import { sightOf } from "../../src/might/rules/sight";
import { attacksOpen } from "../../src/might/rules/targets";
import { MIGHT_BOOK } from "../../src/might/words/book/book";
import { closestDiagram, coverDiagram, sightDiagram } from "../../src/might/words/book/diagrams";
import { hitTable } from "../../src/might/words/book/tables";
import { allowed, piece, position, soldier, stateAt } from "../might/rules/position";
import { RULE_IDS, RULES } from "../might/words/game";

const BOOKS = await loadBooks();
const DIAGRAMS = { sight: sightDiagram(), cover: coverDiagram(), closest: closestDiagram(DEFAULT_OPTIONS) };

test("the Might rules run from M1 and then H1 with no gap, and no two rules share an id", () => {
  const ids = rulesOf(MIGHT_BOOK).map(({ id }) => id);
  const run = (letter: string, length: number) =>
    Array.from({ length }, (_, index) => `${letter}${index + 1}`);
  expect(ids).toEqual([...run("M", 36), ...run("H", 8)]);
  expect(new Set(RULE_IDS).size).toBe(RULE_IDS.length);
});

// Reading the source reaches every saying and link, however rare the position that leads to it.
test("every rule that a saying or a link names is in the reference", () => {
  const folder = new URL("../../src/", import.meta.url);
  const named = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/words.book/.test(file))
    .flatMap((file) => readFileSync(new URL(file, folder), "utf8").match(/(?<=")[MSGPH]\d+(?=")/g) ?? []);
  expect(named).toContain("M23");
  expect(named.filter((id) => !RULE_IDS.includes(id))).toEqual([]);
});

test("every rule that another rule names is in the reference", () => {
  const named = RULES.flatMap(({ passages }) =>
    passages.flatMap(({ text }) => text.match(/\b[A-Z]\d+\b/g) ?? []),
  );
  expect(named).toContain("M22");
  expect(named.filter((id) => !RULE_IDS.includes(id))).toEqual([]);
});

test("docs/rules is current (if not, `npm run docs:rules`)", async () => {
  const pages = await rulesPages();
  expect(readdirSync(RULES_FOLDER).sort()).toEqual([...pages.keys()].sort());
  for (const [name, text] of pages) expect(readFileSync(new URL(name, RULES_FOLDER), "utf8")).toBe(text);
});

test("the table for hitting has one example from each band", () => {
  expect(hitTable(DEFAULT_OPTIONS).rows.map((row) => row.at(-1))).toEqual(["6", "5+", "4+", "3+", "2+"]);
});

function staged({ marks }: Diagram) {
  const cast = Object.fromEntries(
    ["A", "B"].flatMap((side) =>
      marks
        .flatMap((mark) => (mark.kind === "base" && mark.side === side ? [mark.circle.centre] : []))
        .map(({ x, y }, index) => [`${side.toLowerCase()}${index + 1}`, soldier(5, [x, y])] as const),
    ),
  );
  const terrain = marks.flatMap((mark) =>
    mark.kind === "area" && (mark.paint === "solid" || mark.paint === "cover")
      ? [piece(mark.paint, mark.shape)]
      : [],
  );
  return [cast, { terrain }] as const;
}

test.each(["sight", "cover"] as const)("the engine agrees with the labels of the %s diagram", (name) => {
  const state = stateAt(...staged(DIAGRAMS[name]));
  const viewer = standing(state, "A")[0]!;
  const labels = DIAGRAMS[name].marks.flatMap((mark) =>
    mark.kind === "label" ? [mark.text.toLowerCase()] : [],
  );
  expect(labels).toHaveLength(3);
  expect(standing(state, "B").map((target) => sightOf(state, viewer, target))).toEqual(labels);
});

test("the engine picks the target that the closest-enemy diagram does", () => {
  const { state } = position(...staged(DIAGRAMS.closest)).activate("a1", { roll: 1 });
  expect(attacksOpen(state, allowed(turnOf(state))).map(({ target }) => target)).toEqual(["b2"]);
});

test("a search finds an id exactly, and otherwise the rules with every word, titles first", () => {
  const found = (query: string) =>
    searchRules(BOOKS, query)
      .flatMap(rulesOf)
      .map(({ id }) => id);
  expect(found(" m2 ")).toEqual(["M2"]);
  expect(found("SNIPERS ignore ranged")).toEqual(["M29"]);
  expect(found('24" square')).toEqual(["M4"]);
  expect(found("cover").slice(0, 3)).toEqual(["M22", "M29", "M3"]);
  expect(found("(.*")).toEqual([]);
  expect(found("")).toEqual(RULE_IDS);
});

test.each([
  ["charging", "M27"],
  ["charged", "M27"],
  ["re-roll", "M11"],
  ["Re‑rolling", "M11"],
  ["re roll", "M11"],
  ["wounds", "M32"],
  ["hit table", "M26"],
  ["to-hit chart", "M26"],
  ["crits", "M35"],
  ["defence", "M33"],
  ["line-of-sight", "M21"],
  ["LOS", "M21"],
  ["rolloff", "M13"],
  ["initiative", "M13"],
  ["how do I charge?", "M27"],
  ["difficult terrain", "M20"],
  ["snip", "M29"],
])("a search for “%s” finds %s", (query, id) => {
  const found = searchRules(BOOKS, query).flatMap(rulesOf);
  expect(found.map((rule) => rule.id)).toContain(id);
  expect(found.length).toBeLessThan(RULE_IDS.length / 3);
});
