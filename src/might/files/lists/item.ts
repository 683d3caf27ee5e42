// Takes one item of a list apart. What its numbers mean is left to the whole list: see readings.ts.
import { APART, COUNT_WORD, inDigits, OF_NAME, VAGUE_COUNT } from "../../../base/files/lists/counts";
import { isPlural } from "../../../base/files/lists/posts";
import { unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { CLASS, type Terms } from "./terms";

/** A number that nothing marks as a count: "3 - Rat", "3 Rats", "Three Rats", "Rat (3)", or under a strange heading. */
export interface Loose {
  readonly text: string;
  readonly place: "apart" | "joined" | "word" | "late" | "spare";
}

/** Such as "2x Flamer, gunslinger, 11", as it was written. What it lacks is empty. */
export interface Item {
  readonly name: string;
  readonly class: string;
  /** Where the class was found, if not in a place of its own. */
  readonly classFrom: "name" | "heading" | null;
  /** The name was quoted, or is in a file of ours, so nothing in it has a meaning. */
  readonly isExact: boolean;
  readonly icon: string;
  readonly loose: Loose | null;
  readonly count: string;
  /** Plainly for each fighter, while `sum` is plainly for them all, and `cost` and `bare` may be either. */
  readonly might: string;
  readonly sum: string;
  readonly cost: string;
  readonly bare: readonly string[];
  /** The bare numbers were written as "3 x 8". */
  readonly isProduct?: boolean;
  /** Its `might` was given in points, and so holds any surcharge. */
  readonly isPrice?: boolean;
  readonly saysEach: boolean;
  readonly remarks: readonly string[];
  /** Why no reading can make sense of it. */
  readonly why: string;
}

const NUMBER = String.raw`(?:(?<![\p{L}\d)] ?)[-−])?\d+(?:[.,/-]\d+)?[½+]?`;
// Not `\b`, which would end a word at the accent in "Père".
const END = String.raw`(?![\p{L}\d])`;
const POINTS = String.raw`(?:pts?|points?|p(?!['’-]\S))${END}\.?`;
const EACH = String.raw`(?:each|ea|apiece|(?:per|a|/) ?(?:model|fighter|mini|head|piece|ea))${END}\.?`;
const MODELS = "(?:models?|minis?|figures?|figs?|fighters|of them|strong|off)";
const START = String.raw`(?<![\p{L}\d.'#-])`;
const LINKS =
  "(?:(?:a|an|the|as|is|are|all|both|each|counts?|counting|class|type|role|with|at|of|for|has|basic|special|rare)(?: |$))*";

function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

export const MARKED_MIGHT = pattern(
  String.raw`${START}(?:(?:might|mgt)(?: of| each:?|:| ?=| -(?= ))?\s*(-?${NUMBER})|m[:=]? ?(-?${NUMBER})|(${NUMBER}) ?(?:might|m)(?!:? ?\d))${END}(?: ?${POINTS})?`,
  "g",
);
export const CLASS_WORD = pattern(`${START}${CLASS}${END}`, "g");
const OPENING = String.raw`(?:(${NUMBER})(?:[x×*]| [×*]| x(?![\p{L}-]))|[x×] ?(\d+)${END}|(${NUMBER}|${VAGUE_COUNT}|${COUNT_WORD})(?: more(?= ))?(?!${OF_NAME})(?= (?!${POINTS}|(?:might|m)(?![\p{L}\d'’-]| \d))))`;
export const OPENING_COUNT = pattern(String.raw`^(?:${OPENING}|\d+(?=[,;\t|]))`);
const FIRST_COUNT = pattern(String.raw`(?<=^(?:[\0 ]{1,20}[-–—:,;|/\t]? {0,20})?)${OPENING}`);
const LATER_COUNT = pattern(
  String.raw`(?:(?:${START}x|×|(?<= )\*|${START}(?:qty|count|quantity|times|models|amount|(?:number|no\.)(?=:)):?) ?(${NUMBER})|${START}(\d+|${COUNT_WORD}(?<!an?)(?= ${MODELS})) ?(?:[x×]|${MODELS})|(?<=(?:s|[^\p{L}\d ]) ?)(\d+)(?= ?@))${END}`,
  "g",
);
const BRACKETED = pattern(String.raw`[([](\d+|${COUNT_WORD})[)\]](?=.*${CLASS}.*[\d\0])`);
const PRODUCT = pattern(String.raw`${START}(\d+)(?: [x×*] |[x×*])(\d+)(?: ?${POINTS})?(?=\D*$|\)? ?=)`);
const SUM = pattern(
  String.raw`(?==|total|subtotal)(?<=[\d\0].{0,200})(?:=|${START}(?:sub)?total:?) ?(\d+)(?: ?${POINTS})?|${START}(\d+)(?: ?${POINTS})? (?:in )?(?:total|all|the lot)\b(?!:? ?\d)`,
);
const PRICE = pattern(
  String.raw`@ ?(${NUMBER})(?: ?${POINTS})?|${START}(${NUMBER})(?: ?${POINTS})?(?= ?${EACH})|${START}(\d+) ?${POINTS}(?= ?[x×] ?\d)`,
);
const COST = pattern(
  `${START}(?:(${NUMBER}) ?${POINTS}|(?:cost|points|pts):? ?(${NUMBER})(?: ?${POINTS})?)`,
  "g",
);
const CLASS_FIELD = pattern(`^${LINKS}(?:(${NUMBER}) )?(${CLASS}) ?${LINKS}(${NUMBER})?[.!]?$`, "d");
const IN_POINTS = pattern(POINTS);
const NUMBER_FIELD = pattern(`^${LINKS}(${NUMBER})\\.?$`);
const FILLER = pattern(`^${LINKS}(?:${EACH}|name|cost|might)?$`);
const SAYS_EACH = pattern(`(?:${START}|(?=/))${EACH}`, "g");
const COUNTS_AS = pattern(` (?:counts? as|as|is|are)(?= (?:an? )?${CLASS}${END})`, "g");
/** Words that only lead from a name to its figure, as in "Two Rats at Might 4". */
const LEADS_ON = /(?: (?:at|with|of|for|is|are|has|have|an?|each|all|both|costs?|costing|worth)){1,4} ?$/;
const FIELD = /(?:(?!\s[-/]\s|\s\s|\.\.)(?:\d,\d|[^()[\]{},;:|\t–—=@·•…→\0]))+/g;

interface Field {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Also hides the name in a line such as we write, where it may be any word at all. */
export function hidden(terms: Terms, text: string): string {
  return terms
    .masked(text)
    .replace(/(?<=^\d{1,3} x )[\p{L} '-]+(?= \(\p{L}+ M\d+\))/u, (name) => "\uE000".repeat(name.length));
}

/** An item from which the recognised parts are taken one by one. */
class Remainder {
  text: string;

  constructor(
    readonly terms: Terms,
    readonly source: string,
  ) {
    this.text = hidden(terms, source);
  }

  find(wanted: RegExp): RegExpExecArray[] {
    return wanted.global
      ? [...this.text.matchAll(wanted)]
      : [wanted.exec(this.text)].filter((match) => match !== null);
  }

  take(wanted: RegExp | readonly RegExpExecArray[]): string[] {
    const matches = wanted instanceof RegExp ? this.find(wanted) : wanted;
    for (const { 0: found, index } of matches)
      this.text =
        this.text.slice(0, index) + "\0".repeat(found.length) + this.text.slice(index + found.length);
    return matches.map((match) => match.slice(1).find(Boolean) ?? "");
  }

  fields(): Field[] {
    return this.find(FIELD)
      .map(({ 0: found, index }) => {
        const start = index + (/^[\s.]*(?:[-/]\s+)?/.exec(found)?.[0].length ?? 0);
        const words = this.text[index + found.length] === "\0" ? found.replace(LEADS_ON, "") : found;
        const end = index + words.replace(/\s-$/, "").trimEnd().length;
        return { text: this.text.slice(start, end), start, end };
      })
      .filter(({ text }) => /[^\s.!*/-]/.test(text));
  }
}

function takeOpening(rest: Remainder, apart?: string): { loose: Loose | null; counts: string[] } {
  const [opening] = rest.find(FIRST_COUNT);
  // After a row number, "Ten Ton Tom" is a name and "Ten Rats" are ten.
  const isName =
    apart &&
    /^\p{Lu}/u.test(opening?.[3] ?? "") &&
    !isPlural(/\p{L}[\p{L} ]*\p{L}/u.exec(rest.text)?.[0] ?? "");
  const counts = rest.take(opening && !isName ? [opening] : []);
  if (apart) return { loose: { text: apart, place: "apart" }, counts };
  const text = opening?.[3];
  return text
    ? { loose: { text, place: /^\d+$/.test(text) ? "joined" : "word" }, counts: [] }
    : { loose: null, counts };
}

/** A cell that holds a name, and perhaps a count. */
export function countedName(terms: Terms, cell: string): Pick<Item, "name" | "loose" | "count"> {
  const rest = new Remainder(terms, cell);
  const { loose, counts } = takeOpening(rest);
  const [count = ""] = [...counts, ...rest.take(LATER_COUNT)];
  const [late] = loose ? [] : rest.take(/[([](\d+)[)\]]$/);
  const kept = cell.replace(/[^]/g, (letter, at: number) => (rest.text[at] === "\0" ? "" : letter));
  const name = kept.replace(/\(\)|\[\]/, "").trim();
  return { name, count, loose: late ? { text: late, place: "late" } : loose };
}

/** With no punctuation to go by, as in "4 Orc Warriors 6", the class is a word of the name. */
function classWithin(terms: Terms, name: string): { name: string; class: string } | null {
  const words = [...terms.masked(name).matchAll(CLASS_WORD)];
  const last = words.at(-1);
  if (!last) return null;
  const isLast = last.index + last[0].length === name.length;
  if (!isLast && words.length > 1) return null;
  const isLabel = isLast && last.index > 0 && !/s$/i.test(last[0]);
  return {
    name: isLabel ? name.slice(0, last.index).replace(/(?: the)? $|[-/]$/, "") : name,
    class: name.slice(last.index, last.index + last[0].length),
  };
}

/** What is left once the marked numbers are taken. */
function wordsIn(
  rest: Remainder,
  hasFigure: boolean,
  heading: string,
  count: number,
): Pick<Item, "name" | "isExact" | "class" | "classFrom" | "remarks" | "why" | "bare"> {
  const { terms, source } = rest;
  const fields = rest.fields();
  const classFields = fields.filter(({ text }) => CLASS_FIELD.test(text));
  // In "Sniper (Soldier M6)" the first is the name.
  if (classFields.length > 1 && classFields[0] === fields[0]) classFields.shift();
  const [classField, secondClass] = classFields;
  const written = (field: Field | undefined): string => (field ? source.slice(field.start, field.end) : "");
  const parts = CLASS_FIELD.exec(classField?.text ?? "");
  const [, before, , after] = parts ?? [];
  const named = written(classField).slice(...(parts?.indices?.[2] ?? []));
  const bare = [before, after, ...fields.map(({ text }) => NUMBER_FIELD.exec(text)?.[1])].filter(
    (each) => each !== undefined,
  );
  const [first, ...later] = fields.filter(
    (field, index) =>
      !classFields.includes(field) &&
      !NUMBER_FIELD.test(field.text) &&
      (index === 0 ? !/^(?:name|class|type)$/i.test(field.text) : !FILLER.test(field.text)),
  );
  const reach = classField?.start ?? (heading ? Infinity : 0);
  const areNames =
    count > 1 && later.length > 0 && later.every(({ text }) => /^(?:and |& )?\p{Lu}/u.test(text));
  const isRoll = (isPlural(named) || areNames) && reach < (first?.start ?? 0);
  const last =
    later.findLast(
      ({ end }) => (isRoll || end < reach) && !/[()[\]\0]| - |–|—/.test(rest.text.slice(first?.start, end)),
    ) ?? first;
  const remarks = later.filter(({ start }) => start > (last?.start ?? 0)).map(written);
  let name = first ? source.slice(first.start, last?.end) : "";
  let className = named;
  let classFrom: Item["classFrom"] = null;

  if (!classField) {
    const trailing =
      hasFigure || bare.length > 0 ? null : /(?<=\S) (\d+(?:[.,]\d+)?)(?: (\d+))?$/.exec(terms.masked(name));
    if (trailing) bare.push(...trailing.slice(1).filter(Boolean));
    name = name.slice(0, trailing?.index);
    // The word where the class should be, so that "Orc Warrior (Bowman M6)" is refused and not guessed.
    const [, word = "", figure] = /^(.*?)(?: (\d+))?$/s.exec(heading ? "" : (remarks.shift() ?? "")) ?? [];
    if (figure && !hasFigure && bare.length === 0) bare.push(figure);
    className = heading || word;
    classFrom = heading ? "heading" : word ? null : "name";
    if (!className) ({ name, class: className } = classWithin(terms, name) ?? { name, class: "" });
  } else if (first && classField.start < first.start && /^\([^(),]*\d/.test(source.slice(first.start - 1)))
    // In "Sniper (Bowman M6)" the bracket holds the class, mistaken though it is.
    className = written(first);
  const isTorn = secondClass && terms.classNamed(written(secondClass)) !== terms.classNamed(className);
  const why = isTorn
    ? `${quoted(source)} names two classes. Give each fighter one, on a line of its own.`
    : "";
  return {
    name: unquoted(name),
    isExact: unquoted(name) !== name,
    class: className,
    classFrom,
    bare,
    remarks,
    why,
  };
}

/** `heading` is the class that it has unless it names its own. */
export function itemOf(terms: Terms, source: string, heading = ""): Item {
  const rest = new Remainder(terms, source);
  const [iconAt] = rest.find(/\[icon: ([^\]]+)\]$/);
  const icon = iconAt ? unquoted(source.slice(iconAt.index + "[icon: ".length, -1)) : "";
  if (iconAt) rest.take([iconAt]);
  const { loose, counts } = takeOpening(rest, rest.take(APART)[0]);
  const marked = rest.find(MARKED_MIGHT);
  // In "M16 Rifleman (Soldier M6)" the first belongs to the name.
  const bracketed = marked.filter(({ index }) => index > terms.marked(source).search(/\(/));
  const mights = rest.take(bracketed.length > 0 ? bracketed : marked);
  const product = mights.length > 0 ? [] : rest.find(PRODUCT);
  rest.take(product);
  const [sum = ""] = rest.take(SUM);
  const prices = rest.find(PRICE);
  const [price] = rest.take(prices);
  const [cost = ""] = rest.take(COST);
  counts.push(...rest.take(LATER_COUNT));
  // In "Flamers (2): Gunslinger, 11" the bracket is a count, as another number follows it.
  if (counts.length === 0 && loose?.place !== "joined") counts.push(...rest.take(BRACKETED));
  const saysEach = rest.take(SAYS_EACH).length > 0;
  rest.take(COUNTS_AS);

  const might = mights[0] ?? price ?? "";
  const words = wordsIn(
    rest,
    might + cost + sum !== "" || product.length > 0,
    heading,
    Number(inDigits(counts[0] ?? loose?.text ?? "")),
  );
  // The name may stand after the class or the cost, and bring its count along.
  const named = !loose && counts.length === 0 && !words.isExact ? countedName(terms, words.name) : { loose };
  const bare = [...(product[0]?.slice(1) ?? []), ...words.bare];
  const why =
    new Set(counts).size > 1
      ? `${quoted(source)} has two counts. Put a name with a number in quotation marks.`
      : new Set(mights).size > 1
        ? `${quoted(source)} has more than one number that could be its Might.`
        : words.why;
  return {
    ...words,
    icon,
    count: inDigits(counts[0] ?? ""),
    ...named,
    might,
    sum,
    cost,
    bare,
    isProduct: product.length > 0,
    isPrice: mights.length === 0 && IN_POINTS.test(prices[0]?.[0] ?? ""),
    saysEach,
    why,
  };
}

export function hasFigure({ might, sum, cost, bare }: Item): boolean {
  return might + sum + cost !== "" || bare.length > 0;
}
