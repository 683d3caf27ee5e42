import type { OptionWords } from "../options";
import type { Diagram } from "./diagram";

/** Whose words these are: the game's author's, our ruling where the author is silent, a setting, or the players'. */
export type Source = "author" | "ruling" | "option" | "house";

export const SOURCES: Readonly<Record<Source, { readonly label: string; readonly meaning: string }>> = {
  author: { label: "Author", meaning: "the original rule, in our words" },
  ruling: { label: "Ruling", meaning: "our decision where the author is silent or unclear" },
  option: { label: "Option", meaning: "a setting for a new game" },
  house: { label: "House rule", meaning: "a departure from the author's game" },
};

export interface Passage {
  readonly source: Source;
  readonly text: string;
  /** What a house rule takes the place of. */
  readonly replaces?: Passage;
}

export interface RuleTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The rows in the author's game, if they differ. Any row beyond these is new. */
  readonly original?: RuleTable["rows"];
}

export interface Rule {
  /** Unique across all books, such as "M23". */
  readonly id: string;
  readonly title: string;
  readonly passages: readonly Passage[];
  readonly table?: RuleTable;
  readonly diagram?: Diagram;
  /** The diagram's caption in the author's game, if it differs. */
  readonly originalCaption?: string;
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

function valueInWords({ blank = "none", values }: OptionWords, value: Value): string {
  if (value === null) return blank.toLowerCase();
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" ? String(value) : (values?.[value] ?? value).toLowerCase();
}

/** Names the setting as the set-up screen does, with its default. */
export function setting(words: OptionWords, value: Value, text = words.explanation): Passage {
  return { source: "option", text: `${words.label} (default: ${valueInWords(words, value)}). ${text}` };
}

/** A `setting` that the players have changed. */
export function changedSetting(
  words: OptionWords,
  value: Value,
  original: Value,
  text = words.explanation,
): Passage {
  const [now, was] = [valueInWords(words, value), valueInWords(words, original)];
  return { source: "house", text: `${words.label}: ${now} (in the author's game: ${was}). ${text}` };
}
