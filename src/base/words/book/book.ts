import type { OptionWords } from "../options";
import type { Diagram } from "./diagram";

/** Whose words these are: the game's author's, our ruling where the author is silent, or a setting. */
export type Source = "author" | "ruling" | "option";

export const SOURCES: Readonly<Record<Source, { readonly label: string; readonly meaning: string }>> = {
  author: { label: "Author", meaning: "the original rule, in our words" },
  ruling: { label: "Ruling", meaning: "our decision where the author is silent or unclear" },
  option: { label: "Option", meaning: "a setting for a new game" },
};

export interface Passage {
  readonly source: Source;
  readonly text: string;
}

export interface RuleTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Rule {
  /** Unique across all books, such as "M23". */
  readonly id: string;
  readonly title: string;
  readonly passages: readonly Passage[];
  readonly table?: RuleTable;
  readonly diagram?: Diagram;
}

export interface Topic {
  readonly title: string;
  readonly rules: readonly Rule[];
}

export interface Book {
  /** Names its page under docs/rules. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly credit: { readonly author: string; readonly work: string; readonly site: string };
  readonly topics: readonly Topic[];
}

export function author(text: string): Passage {
  return { source: "author", text };
}

export function ruling(text: string): Passage {
  return { source: "ruling", text };
}

export function rulesOf(book: Book): Rule[] {
  return book.topics.flatMap((topic) => topic.rules);
}

type Value = string | number | boolean | null;

function usual({ blank = "none", values }: OptionWords, value: Value): string {
  if (value === null) return blank.toLowerCase();
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" ? String(value) : (values?.[value] ?? value).toLowerCase();
}

/** Names the setting as the set-up screen does, with its default. */
export function setting(words: OptionWords, value: Value, text = words.explanation): Passage {
  return { source: "option", text: `${words.label} (default: ${usual(words, value)}). ${text}` };
}
