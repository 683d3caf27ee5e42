// Books print more than the value: "Bite: Str+d6, Reach 1". This finds the value, and keeps the rest to be reported.

export type Field = "strength" | "parry" | "toughness" | "skill" | "damage";

export interface Trimmed {
  /** All of the text, if no value stands clear in it. */
  readonly value: string;
  /** Whatever else says something. The field's own label and punctuation don't. */
  readonly leftOut: readonly string[];
}

const TERM = String.raw`(?:str(?:ength)?\b(?: ?\(d\d+(?: ?[+-] ?\d+)?\))?|\d*d\d+\b)`;
/** A sum of Strength, dice and numbers. The sign in "Str+d6 +1 Parry" belongs to the Parry. */
export const DAMAGE = String.raw`(?<![\p{L}\d])${TERM}(?: ?[+-] ?(?:${TERM}|\d+\b(?! (?:parry|reach|to hit))))*`;
export const RANGE = /\d+ ?\/ ?\d+ ?\/ ?\d+/;
const NOT_DAMAGE =
  /\b(?:fighting|shooting|athletics|throwing|min(?:imum|\.)? str\w*\.?):? d\d+(?:[+-]\d+)?|^[\p{L} ]+:(?=.*(?:d\d|str))/giu;
const PIERCING = /\bAP:? ?(\d+)\b/i;
/** After a value, these would make it another value: "5.5", "6/8", "2d6+", "d6 d8", "2d6 x2". */
const RUNS_ON = /^(?:[.,]\d|\p{L}| ?(?:\+(?!\d+ \p{L})|[\d/-](?! \p{L}{2}|\d+ \p{L})|[x×*] ?\d|d\d))/iu;

export function plainly(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

function remarks(...pieces: readonly string[]): string[] {
  return pieces
    .map((piece) =>
      piece
        .replace(/\(\s*\)/g, "")
        .replace(/[,;](?:\s*[,;])+/g, ",")
        .replace(/^(?:[\s,;:.)]|- )+|[\s,;:.(-]+$/g, "")
        .replace(/^[([]([^()[\]]*)[)\]]?$|^([^()]*)\)$/, "$1$2")
        .trim(),
    )
    .filter((piece) => piece !== "");
}

function number(text: string, label: string): Trimmed | null {
  const pattern = String.raw`^(?:${label} ?[:=]? ?)?(-? ?\d+)(?: ?[([] ?(?:armou?r:? )?(\+?\d+)(?: armou?r)? ?[)\]])?(.*)$`;
  const [, total, part, rest = ""] = new RegExp(pattern, "i").exec(text) ?? [];
  if (total === undefined || RUNS_ON.test(rest)) return null;
  return { value: part ? `${total} (${part})` : total, leftOut: remarks(rest) };
}

function trait(text: string): Trimmed | null {
  const [, value, rest = ""] =
    /^(?:\p{L}[\p{L} .:()]*?[ :()]|\()?(\d*d\d+(?: ?[+-] ?\d+)?|unskilled|untrained|no[ -]?roll)(.*)$/iu.exec(
      text,
    ) ?? [];
  // Of two traits, either might be the one meant.
  const hasRival = /\bd\d/i.test(rest.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));
  return value === undefined || hasRival || RUNS_ON.test(rest) ? null : { value, leftOut: remarks(rest) };
}

function damage(text: string): Trimmed | null {
  // The die of a skill or a minimum Strength is not damage, and nor is the Strength in an attack's name.
  const rest = text.replace(NOT_DAMAGE, (words) => "_".repeat(words.length));
  const found = new RegExp(DAMAGE, "iu").exec(rest);
  if (!found) return null;
  const before = text.slice(0, found.index);
  const after = text.slice(found.index + found[0].length);
  if (/(?:[+/]|\d ?-|^-) ?$|\d[.,]$/.test(before.replace(RANGE, "range")) || RUNS_ON.test(after)) return null;
  const piercing = PIERCING.exec(after) ?? PIERCING.exec(before);
  const bracket = /\(.*\)/.exec(found[0])?.[0] ?? "";
  const sum = found[0].replace(bracket, "").replace(/ /g, "");
  return {
    value: piercing ? `${sum}, AP ${Number(piercing[1])}` : sum,
    leftOut: remarks(
      before.replace(PIERCING, "").replace(/\b(?:damage|dmg):? $/i, ""),
      bracket,
      after.replace(PIERCING, "").replace(/^ (?:damage|dmg)\b/i, ""),
    ),
  };
}

const FINDERS: Readonly<Record<Field, (text: string) => Trimmed | null>> = {
  strength: trait,
  skill: trait,
  parry: (text) => number(text, "parry"),
  toughness: (text) => number(text, "tough(?:ness)?"),
  damage,
};

export function trimmed(field: Field, typed: string): Trimmed {
  const text = plainly(typed);
  return FINDERS[field](text) ?? { value: text, leftOut: [] };
}
