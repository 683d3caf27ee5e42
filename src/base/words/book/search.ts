import { rulesOf, SOURCES, type Book, type Rule, type Topic } from "./book";
import { departs } from "./departures";
import { folded, stemsOf, termsOf, type Term } from "./terms";

interface Searchable {
  readonly text: string;
  readonly stems: ReadonlySet<string>;
}

function searchable(words: string): Searchable {
  const text = folded(words);
  return { text, stems: stemsOf(text) };
}

// Stemming every book at each keystroke would be felt.
const indexed = new WeakMap<Rule, Searchable>();

function wholeOf(rule: Rule, topic: Topic): Searchable {
  const known = indexed.get(rule);
  if (known) return known;
  const { title, passages, table, diagram } = rule;
  const said = passages.flatMap(({ source, text }) => [SOURCES[source].label, text]);
  const marked = departs(rule) ? [SOURCES.house.label] : [];
  const cells = table ? ["table", table.head, ...table.rows].flat() : [];
  const whole = searchable(
    [topic.title, title, ...said, ...marked, ...cells, diagram?.caption ?? ""].join(" "),
  );
  indexed.set(rule, whole);
  return whole;
}

/** In any form, or as part of a word that is still being typed. */
function holds({ text, stems }: Searchable, term: Term): boolean {
  return term.stems.some((stem) => stems.has(stem)) || text.includes(term.word);
}

function cutDown(books: readonly Book[], keeps: (rule: Rule, topic: Topic) => boolean): Book[] {
  return books
    .map((book) => ({
      ...book,
      topics: book.topics
        .map((topic) => ({ ...topic, rules: topic.rules.filter((rule) => keeps(rule, topic)) }))
        .filter((topic) => topic.rules.length > 0),
    }))
    .filter((book) => book.topics.length > 0);
}

/**
 * The books, cut down to the rules that hold every word. A rule's id finds that rule alone.
 * Rules with the words in their title lead, so a book may come twice.
 */
export function searchRules(books: readonly Book[], query: string): Book[] {
  const terms = termsOf(query);
  const ids = books.flatMap(rulesOf).map(({ id }) => folded(id));
  const found = cutDown(books, (rule, topic) =>
    terms.every((term) =>
      ids.includes(term.word) ? term.word === folded(rule.id) : holds(wholeOf(rule, topic), term),
    ),
  );
  const isNamed = ({ title }: Rule): boolean => terms.every((term) => holds(searchable(title), term));
  return [...cutDown(found, isNamed), ...cutDown(found, (rule) => !isNamed(rule))];
}
