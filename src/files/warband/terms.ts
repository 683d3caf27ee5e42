import { CLASS_NAMES, type ClassName } from "../../rules/might/classes";
import { quoted } from "../problem";

/** The source of a pattern for any class, singular or plural. */
export const CLASS = `(?:${CLASS_NAMES.join("|")}|berzerker|mecha)s?`;

const NUMBER_WORDS = (
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
  "seventeen eighteen nineteen twenty"
).split(" ");

const COUNT_WORDS = new Map<string, number>([
  ["a pair of", 2],
  ["a couple of", 2],
  ["a trio of", 3],
  ["half a dozen", 6],
  ["a dozen", 12],
  ["a single", 1],
  ...NUMBER_WORDS.map((word, index) => [word, index + 1] as const),
  ["an", 1],
  ["a", 1],
]);

export const COUNT_WORD = `(?:${[...COUNT_WORDS.keys()].join("|")})`;

/** A count in digits, if it was in words. */
export function inDigits(count: string): string {
  return String(COUNT_WORDS.get(count.toLowerCase()) ?? count);
}

export function classNamed(text: string): ClassName | undefined {
  const word = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\((?:basic|special|rare)\)|[\s*_.-]/g, "")
    .replace("berz", "bers")
    .replace("mecha", "mech");
  return CLASS_NAMES.find((name) => word === name || word === `${name}s`);
}

/** As the rules print a class or a trait. */
export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function notAClass(text: string): string {
  return `${quoted(text)} is not a class. The classes are ${CLASS_NAMES.map(titled).join(", ")}.`;
}

/** Whether a line or a cell sums the list up. */
export function isTotal(text: string): boolean {
  return /^(?:(?:grand|sub|points?)[ -]?)?(?:totals?|sum)\b/i.test(text);
}

const SINGULARS: readonly (readonly [RegExp, string])[] = [
  [/(?<!\b[oa]|speci)men$/i, "man"],
  [/(wol|\bel|dwar|thie)ves$/i, "$1f"],
  [/(zombie|pixie|rookie|faerie|valkyrie)s$/i, "$1"],
  [/ies$/, "y"],
  [/(ch|sh|ss|[^a]x|hero)es$/i, "$1"],
  [/(?<![sui']|chao|cyclop)s$/, ""],
];

/** "2 Tigermen" are each a Tigerman. */
export function singular(name: string): string {
  const rule = / of /i.test(name) ? undefined : SINGULARS.find(([plural]) => plural.test(name));
  return rule ? name.replace(...rule) : name;
}
