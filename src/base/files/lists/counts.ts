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

/** Taken as counts so that they are refused, and not left in the name of just one. */
export const VAGUE_COUNT = `(?:\\d+|${COUNT_WORD}) (?:or|to) \\S+|twenty[ -]${COUNT_WORD}|thirty|forty|fifty|(?:a |one )?hundred|some|several|a few|many`;

/** Follows the number in "7 of 9" or "Three of Swords", which counts nothing. */
export const OF_NAME = String.raw`(?: of \d|(?<=\p{L}) of (?!(?:the|them|these|those|my) ))`;

/** A number that is parted from the name, and may be the row's: "#3 Rat", "3 - Rat", but not "(3 pts) Rat". */
export const APART =
  /^(?:[#([]|no\.? ?)(\d+)(?:[)\].:]|(?! (?:pts?|points?|might|models)\b))(?= )|^(\d+)(?= ?[,;\t|:–—](?!\d)| [-/] | {2}(?!\S+s\b)| \d+ ?[x×]? )/iu;

/** The names in "Odo, Tam and Bo", or none if it is not such a roll. */
export function rollOf(name: string): string[] {
  const names = name.split(/,? (?:and|&|\+|\/) |, /);
  return names.length > 1 && names.every((each) => /^(?!The )\p{Lu}[^"]*$/u.test(each)) ? names : [];
}

/** Whether a line or a cell sums the list up. */
export function isTotal(text: string): boolean {
  return /^(?:(?:grand|sub|points?|warband|army|list|force|running|overall|final)[ -]?)?(?:totals?|sum)\b|^\p{L}+ (?:sub-?)?total:?$/iu.test(
    text,
  );
}

const SINGULARS: readonly (readonly [RegExp, string])[] = [
  [/(?<!\b[oa]|speci)men$/i, "man"],
  [/(wol|\bel|dwar|thie)ves$/i, "$1f"],
  [/(zombie|pixie|rookie|faerie|valkyrie|genie)s$/i, "$1"],
  [/(harp|fair|fur|mumm|sentr|ar|\bsp)ies$/i, "$1y"],
  [/(ch|sh|ss|[^a]x|hero)es$/i, "$1"],
  [/(?<![sui'’]|ie|chao|cyclop)s$/, ""],
];

/** "2 Tigermen" are each a Tigerman. Where the spelling does not tell, as with most "-ies", the name stays as typed. */
export function singular(name: string): string {
  const rule = / of /i.test(name) ? undefined : SINGULARS.find(([plural]) => plural.test(name));
  return rule ? name.replace(...rule) : name;
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/$/, "s"],
  [/(?<=[sxzo]|ch|sh)$/i, "es"],
  [/(?<=[^aeiou])y$/i, "ies"],
  [/fe?$/i, "ves"],
  [/man$/i, "men"],
  [/(?<=[ml])ouse$/i, "ice"],
  [/(?<=\box)$/i, "en"],
  [/(?<=child)$/i, "ren"],
  [/(?<=\p{L}{2})us$/iu, "i"],
];

/** Every way in which several might be written, such as "Dwarfs", "Dwarves" and "Men at Arms". */
export function plurals(name: string): string[] {
  const at = name.search(/[ -](?:of|at|with)[ -]/i);
  return (at > 0 ? [at, name.length] : [name.length]).flatMap((end) => {
    const head = name.slice(0, end);
    return PLURALS.filter(([ending]) => ending.test(head)).map(
      (rule) => head.replace(...rule) + name.slice(end),
    );
  });
}
