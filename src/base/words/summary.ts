import type { Phrase } from "./phrase";

/**
 * An event's place in the log. A run of events that `opens`, `continues` and `closes` shares one line;
 * any other has a line of its own.
 */
export type Place = "opens" | "continues" | "closes" | "heading" | "alone";

/** The one line for a run of events. */
export interface Summary {
  readonly phrase: Phrase;
  readonly kill: boolean;
}

/** "a, b and c", of phrases. */
export function listed(items: readonly Phrase[]): Phrase {
  return items.flatMap((item, index) =>
    index === 0 ? item : [index === items.length - 1 ? " and " : ", ", ...item],
  );
}
