// What a reader made of a list, line by line. The preview shows it, and lets any line be corrected.
import type { LineProblem, Note } from "./lines";

/** A `detail` gives part of an entry that stands on another line. */
export type Role = "entries" | "detail" | "title" | "heading" | "total" | "passed";

/** Another way to read a line. With no entries, the line would be passed over. */
export interface Doubt<Entry> {
  /** What was assumed, as a sentence. */
  readonly text: string;
  /** The other reading, in a few words for a button. */
  readonly label: string;
  readonly entries: readonly Entry[];
  /** The same change to entries that were already corrected, for doubts that don't exclude each other. */
  onto?(entries: readonly Entry[]): readonly Entry[];
}

/** An entry may lack what could not be told, such as a fighter's class. */
export interface Line<Entry> {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly role: Role;
  readonly entries: readonly Entry[];
  readonly doubts: readonly Doubt<Entry>[];
}

export interface Draft<Entry, Value> {
  /** What the input was taken for: "CSV", "a typed list"... */
  readonly kind: string;
  /** Every line of the source that is not blank. Empty for our own files and links, which need no guessing. */
  readonly lines: readonly Line<Entry>[];
  /** Why an entry can't be used as it stands. */
  readonly problemIn: (entry: Entry) => string | null;
  /** What these lines, corrected or not, add up to. Entries with a problem are left out. */
  readonly build: (lines: readonly Line<Entry>[]) => {
    readonly value: Value;
    readonly notes: readonly Note[];
    /** Why the list as a whole can't be used: it is empty, say, or over a limit. */
    readonly problems: readonly LineProblem[];
  };
}
