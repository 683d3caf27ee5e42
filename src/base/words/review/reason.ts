import type { Phrase } from "../phrase";

/** A review looks back, and the tutor looks ahead. */
export type Tense = "past" | "present";

/** Picks the words for the tense. */
export type Tensed = (past: string, present: string) => string;

export function tensed(tense: Tense): Tensed {
  return (past, present) => (tense === "past" ? past : present);
}

/** One true thing that speaks for the better play, and roughly how many points it is worth. */
export interface Ground {
  readonly weight: number;
  readonly words: Phrase;
}

/** A second ground is given only if it weighs this share of the first. */
const WORTH_ADDING = 0.3;

export function sentences(parts: readonly Phrase[]): Phrase {
  return parts.flatMap((part) => (part.length > 0 ? [" ", ...part] : [])).slice(1);
}

/** The weightiest one or two. With none, it says so rather than make one up. */
export function reasonFrom(grounds: readonly (Ground | null)[]): Phrase {
  const [first, second] = grounds
    .filter((ground) => ground !== null)
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);
  if (!first) return ["Master likes the position after its own play better, though no one thing shows why."];
  return sentences([first.words, second && second.weight >= first.weight * WORTH_ADDING ? second.words : []]);
}

/** "a, b and c", without any that are empty. */
export function clauses(all: readonly Phrase[]): Phrase {
  const parts = all.filter((part) => part.length > 0);
  return parts.flatMap((part, index) =>
    index === 0 ? part : [index === parts.length - 1 ? " and " : ", ", ...part],
  );
}
