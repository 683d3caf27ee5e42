import type { Side } from "../core/side";

/** Words that stand out, such as a fighter's name in its side's colour. Always text, never markup. */
export interface Accent {
  readonly text: string;
  readonly tone: Side | "fate" | "strong";
}

export type Phrase = readonly (string | Accent)[];

/** Something said to the players, with the rule behind it, such as "M23". */
export interface Saying {
  readonly phrase: Phrase;
  readonly rule: string | null;
}

export function plain(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === "string" ? part : part.text)).join("");
}

/** A tag for templates, so that a sentence with names in it reads as a sentence. */
export function phrase(text: TemplateStringsArray, ...parts: (string | number | Accent | Phrase)[]): Phrase {
  return text
    .flatMap((words, index) => {
      const part = parts[index] ?? "";
      return [words, typeof part === "number" ? String(part) : part].flat();
    })
    .filter((part) => part !== "");
}

export function saying(rule: string | null, words: string | Phrase): Saying {
  return { phrase: typeof words === "string" ? [words] : words, rule };
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Several sayings as one, under the rule of the first. */
export function together(sayings: readonly Saying[]): Saying {
  return {
    phrase: sayings.flatMap((said) => [" ", ...said.phrase]).slice(1),
    rule: sayings[0]?.rule ?? null,
  };
}

/** Moves a colon into the accent before it, so that no line can begin with it. */
export function withColonsHeld(phrase: Phrase): Phrase {
  const isColon = (part?: string | Accent): boolean => typeof part === "string" && part.startsWith(":");
  return phrase.map((part, index) => {
    if (typeof part !== "string")
      return isColon(phrase[index + 1]) ? { ...part, text: `${part.text}:` } : part;
    return isColon(part) && typeof phrase[index - 1] === "object" ? part.slice(1) : part;
  });
}
