import { rulesOf, SOURCES, type Book, type Rule, type Topic } from "./book";

/** Keyboards have no ″ or −, and phones curl their quotes. */
function folded(text: string): string {
  return text.toLowerCase().replace(/[″“”]/g, '"').replace(/[‘’]/g, "'").replaceAll("−", "-");
}

function textOf({ title, passages, table, diagram }: Rule, topic: Topic): string {
  const said = passages.flatMap(({ source, text }) => [SOURCES[source].label, text]);
  const cells = table ? [table.head, ...table.rows].flat() : [];
  return folded([topic.title, title, ...said, ...cells, diagram?.caption ?? ""].join(" "));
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
  const words = folded(query).split(/\s+/).filter(Boolean);
  const ids = books.flatMap(rulesOf).map(({ id }) => folded(id));
  const found = cutDown(books, (rule, topic) =>
    words.every((word) =>
      ids.includes(word) ? word === folded(rule.id) : textOf(rule, topic).includes(word),
    ),
  );
  const isNamed = ({ title }: Rule): boolean => words.every((word) => folded(title).includes(word));
  return [...cutDown(found, isNamed), ...cutDown(found, (rule) => !isNamed(rule))];
}
