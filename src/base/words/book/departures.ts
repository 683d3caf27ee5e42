import { deepEqual } from "../../core/equal";
import { must } from "../../core/result";
import { rulesOf, SOURCES, type Book, type Passage, type Rule, type RuleTable, type Source } from "./book";

function markedPassage(passage: Passage, original: Passage): Passage {
  if (passage.source === "house" || passage.text === original.text) return passage;
  return { source: "house", text: passage.text, ...(original.text !== "" && { replaces: original }) };
}

function markedRule(rule: Rule, original: Rule): Rule {
  const passages = rule.passages
    .map((passage, index) => markedPassage(passage, must(original.passages[index], "original passage")))
    .filter(({ text }) => text !== "");
  const originalCaption = original.diagram?.caption;
  const redrawn = originalCaption !== undefined && originalCaption !== rule.diagram?.caption;
  return { ...rule, passages, ...(redrawn && { originalCaption }) };
}

/**
 * Makes a house rule of each passage that reads otherwise in the original, so none is put in the author's mouth.
 * The two books have the same passages in the same order; one with nothing to say is empty, and is dropped.
 */
export function withDepartures(book: Book, original: Book): Book {
  const originals = new Map(rulesOf(original).map((rule) => [rule.id, rule]));
  const topics = book.topics.map((topic) => ({
    ...topic,
    rules: topic.rules.map((rule) => markedRule(rule, must(originals.get(rule.id), "original rule"))),
  }));
  return { ...book, topics };
}

export function comparedTable(
  head: RuleTable["head"],
  rows: RuleTable["rows"],
  original: RuleTable["rows"],
): RuleTable {
  return deepEqual(rows, original) ? { head, rows } : { head, rows, original };
}

/** What the author's game has in this cell, if that differs. A new row says so in its first cell. */
export function originalCell({ rows, original }: RuleTable, row: number, column: number): string | null {
  if (!original) return null;
  const was = original[row]?.[column];
  if (was === undefined) return column === 0 ? "absent" : null;
  return was === rows[row]?.[column] ? null : was;
}

export function departs({ passages, table, originalCaption }: Rule): boolean {
  return (
    passages.some(({ source }) => source === "house") || (table?.original ?? originalCaption) !== undefined
  );
}

/** Those that the book's key explains. */
export function sourcesOf(book: Book): Source[] {
  return (Object.keys(SOURCES) as Source[]).filter(
    (source) => source !== "house" || rulesOf(book).some(departs),
  );
}
