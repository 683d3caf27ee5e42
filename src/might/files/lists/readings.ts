// What one item comes to under each way of reading a list, and how far that strains its words.
import { wholeNumber } from "../../../base/files/lists/cells";
import { inDigits, rollOf, singular } from "../../../base/files/lists/counts";
import { isPlural } from "../../../base/files/lists/posts";
import { quoted } from "../../../base/files/problem";
import { profileOf } from "../../rules/classes";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Entry } from "./entry";
import { hasFigure } from "./item";
import type { Placed } from "./outline";
import { titled, type Terms } from "./terms";

/** The questions that a list leaves open, each with its usual answer first. */
export const QUESTIONS = {
  /** What is a number that nothing marks? */
  loose: ["count", "row number", "cost", "name"],
  /** Is "Seven" a count, is "One", and is "Odo & Tam" two fighters, as the plurals suggest? */
  word: ["as it seems", "count", "name"],
  one: ["as it seems", "count", "name"],
  names: ["as it seems", "otherwise"],
  /** Whom is "24 pts" for, and whom a bare "24"? */
  cost: ["each", "row"],
  bare: ["each", "row"],
  /** Do "12 pts" hold the surcharge, or are they only the Might? */
  price: ["cost", "might"],
  /** Which of two bare numbers is the count? */
  pair: ["smaller", "first", "second"],
  /** Which doubtful lines are left out? */
  asides: ["likely", "all", "none"],
} as const;

export type Question = keyof typeof QUESTIONS;
export type Reading = { readonly [Q in Question]: (typeof QUESTIONS)[Q][number] };

export interface Outcome {
  readonly entries: readonly Entry[];
  /** 0 is natural, 1 is a little odd, and 10 is all but impossible. */
  readonly strain: number;
}

interface Parts {
  name: string;
  count: string;
  cost: string;
  bare: string[];
  strain: number;
}

/** A low limit is no reason to doubt a count that any list might hold. */
export function mostFighters({ options }: Terms): number {
  return Math.max(options.maxFighters, DEFAULT_OPTIONS.maxFighters);
}

/** What each of the item's fighters costs beyond its Might. */
export function surchargeOf(terms: Terms, item: Placed): number {
  return terms.surchargeOn(terms.classNamed(item.class));
}

/** A heading is plural whatever stands under it. */
function hasPluralClass(item: Placed): boolean {
  return item.classFrom !== "heading" && isPlural(item.class);
}

export function seemsMany(item: Placed): boolean {
  return isPlural(item.name) || hasPluralClass(item);
}

export function namesIn({ name, inTable, isExact }: Placed): string[] {
  const names = isExact ? [] : rollOf(name);
  return inTable && names.length < 3 && name.includes(",") ? [] : names;
}

/** Above 0 if a number in words seems a count, and below if it seems a part of the name. */
function countLean(item: Placed, word: string): number {
  if (!item.name || !/^[A-Z][a-z]+$|^[A-Z]{3,}$/.test(word) || !/^\d+$/.test(inDigits(word)) || word === "An")
    return 20;
  if (item.count) return -20;
  if (inDigits(word) === "1") return item.oneLean ?? 0;
  if (hasPluralClass(item) || item.saysEach) return 5;
  return isPlural(item.name) ? 1 : -1;
}

function withLoose(terms: Terms, item: Placed, reading: Reading): Parts {
  const parts = { name: item.name, count: item.count, cost: item.cost, bare: [...item.bare], strain: 0 };
  if (!item.loose) return parts;
  const { text, place } = item.loose;
  const asName = { ...parts, name: `${text} ${item.name}`.trim() };
  const count = inDigits(text);
  const isPrefix = place === "word" || place === "joined";
  const asCount = { ...parts, count, name: isPrefix && count !== "1" ? singular(item.name) : item.name };
  if (place === "word") {
    const lean = countLean(item, text);
    const answer = count === "1" ? reading.one : reading.word;
    const isCount = answer === "as it seems" ? lean > 0 : answer === "count";
    return { ...(isCount ? asCount : asName), strain: Math.max(0, isCount ? -lean : lean) };
  }
  if (place === "spare") return reading.loose === "count" ? asCount : parts;
  if (reading.loose === "row number") return parts;
  if (reading.loose === "name") {
    // "13 Ghosts" may be one fighter, but "3 Ghosts" beside it are still three.
    if (place !== "joined" || !item.name || (seemsMany(item) && Number(text) <= mostFighters(terms) / 2))
      return { ...asCount, strain: item.count ? 10 : 0.1 };
    return { ...asName, strain: seemsMany(item) ? 5.5 : item.name.includes("s ") ? 1 : 2.5 };
  }
  if (reading.loose === "count") return { ...asCount, strain: item.count && item.count !== count ? 10 : 0 };
  const odd = place === "apart" ? (Number(text) > 4 ? 2 : 5.5) : seemsMany(item) ? 10 : 5.1;
  return {
    ...parts,
    cost: text,
    strain: hasFigure(item) && (place !== "apart" || item.cost !== "") ? 10 : odd,
  };
}

/** Settles spare numbers by arithmetic: a count, the Might, and their product. */
function withoutSpares(terms: Terms, item: Placed, parts: Parts, { pair }: Reading): Parts {
  const numbers = parts.bare.map(Number);
  const [one = NaN, two = NaN, three] = numbers;
  const extra = surchargeOf(terms, item);
  const known = Number(item.might || parts.cost || NaN) + (item.might && !item.isPrice ? extra : 0);
  const comesTo = (count: number, might: number, sum: number): boolean =>
    count * might === sum || count * (might + extra) === sum;
  if (numbers.length === 1 && !Number.isNaN(known)) {
    const isStray = item.might !== "" && one % known !== 0;
    if (parts.count) return isStray ? { ...parts, bare: [item.might, ...parts.bare] } : parts;
    const isCount = one < known ? item.might !== "" || one <= 5 : isStray && one <= mostFighters(terms);
    return isCount ? { ...parts, count: String(one), bare: [] } : parts;
  }
  if (
    numbers.length === 2 &&
    parts.count &&
    comesTo(Number(parts.count), Math.min(one, two), Math.max(one, two))
  )
    return { ...parts, bare: [String(Math.min(one, two))], strain: parts.strain - 1 };
  if (parts.count || numbers.length < 2 || numbers.length > 3) return parts;
  const [mayBeFirst, mayBeSecond] = [
    comesTo(one, two, three ?? one * two),
    comesTo(two, one, three ?? one * two),
  ];
  if (!mayBeFirst && !mayBeSecond) return parts;
  const isFirst = mayBeFirst && (!mayBeSecond || pair === "first" || (pair === "smaller" && one <= two));
  const [count, might] = isFirst ? [one, two] : [two, one];
  const strain = parts.strain + (count > might ? 0.3 : 0) + Math.max(0, count - 5) * 0.4;
  return { ...parts, count: String(count), bare: [String(might)], strain };
}

/** The figure for one fighter as written, or as worked out from that for the row. */
function figureOf(item: Placed, { bare, cost }: Parts, count: number, reading: Reading): [string, number] {
  if (item.might) return [item.might, 0];
  const figure = bare[0] ?? (cost || item.sum);
  const among = item.among ?? count;
  const share = Number(figure) / among;
  const isProven =
    item.bare.length > 1 || (bare.length > 0 && cost !== "") || Number(figure) * count === Number(item.sum);
  if (among < 2 || !figure || isProven) return [figure, 0];
  if (figure === item.sum) return Number.isInteger(share) ? [String(share), 0] : [figure, 3];
  if ((bare.length > 0 ? reading.bare : reading.cost) === "row")
    return Number.isInteger(share) ? [String(share), 0] : [figure, 4];
  // That a cost divides by its count is a coincidence, unless it is for the row.
  return [figure, bare.length === 0 && Number.isInteger(share) ? Math.sqrt(among) - 1.05 : 0];
}

/** Whether that figure was given as points, and not as Might. */
function isCost(item: Placed, { bare }: Parts, count: number, reading: Reading): boolean {
  if (item.might) return item.isPrice === true;
  if (bare.length === 0) return true;
  const isShared = (item.among ?? count) > 1 && reading.bare === "row" && item.bare.length === 1;
  return isShared || Number(bare[0]) * count === Number(item.sum);
}

function oddness(terms: Terms, { count, class: className, might }: Entry): number {
  if (might === null) return 5;
  if (count !== null && count > mostFighters(terms) / 2) return 2.5;
  if (might < 4) return might < 3 ? 1.6 : 0.8;
  const scale = Math.max(1, terms.options.points / DEFAULT_OPTIONS.points);
  return className && might > scale * (profileOf(terms.options, className)?.rarity === "rare" ? 50 : 18)
    ? 1
    : 0;
}

export function outcomeOf(terms: Terms, item: Placed, reading: Reading): Outcome {
  if (item.aside && reading.asides !== "none" && (item.aside === "likely" || reading.asides === "all"))
    return { entries: [], strain: 0 };
  const parts = withoutSpares(terms, item, withLoose(terms, item, reading), reading);
  const names = namesIn(item);
  const fits = names.length > 0 && [String(names.length), ""].includes(parts.count);
  const lean = parts.count || isPlural(item.class) || item.saysEach ? 3 : names.length > 2 ? 1 : -1;
  const isSplit = fits && lean > 0 === (reading.names === "as it seems");
  const written = parts.count || (isSplit ? String(names.length) : "1");
  let count = wholeNumber(written);
  if (count === 0) return { entries: [], strain: parts.strain };

  const [said, mightStrain] = figureOf(item, parts, count ?? 1, reading);
  const extra = surchargeOf(terms, item);
  const figure = wholeNumber(said);
  const included = reading.price === "cost" && isCost(item, parts, count ?? 1, reading) ? extra : 0;
  const tooCheap =
    figure !== null && included > 0 && figure <= included
      ? `${quoted(item.name || titled(item.class))} costs ${figure}, which leaves no Might after the surcharge of ${included}.`
      : "";
  const why = item.why || (parts.bare.length > 1 ? tooManyNumbers(item) : tooCheap);
  const might = why || figure === null ? null : figure - included;
  // "Fen Spears (Warrior M8) 24 pts" are three.
  const times = Number(item.sum || item.cost || item.bare[0]) / ((might ?? NaN) + extra);
  if (!parts.count && !isSplit && !item.among && seemsMany(item) && Number.isInteger(times) && times > 1)
    count = times;
  const className = terms.classNamed(item.class) ?? null;
  const entry: Entry = {
    count,
    name: parts.name,
    class: className,
    might,
    ...(item.icon && { icon: item.icon }),
    ...(item.isExact && !parts.name && { isExact: true }),
    ...(why && { why }),
    ...((count === null || !className || might === null) && {
      said: { count: written, class: item.class, might: said },
    }),
  };
  const strain =
    parts.strain +
    mightStrain +
    oddness(terms, entry) +
    (fits && reading.names === "otherwise" ? Math.abs(lean) : 0);
  return { entries: isSplit ? names.map((name) => ({ ...entry, count: 1, name })) : [entry], strain };
}

export function tooManyNumbers(item: Placed): string {
  return `${quoted(item.name || titled(item.class))} has more than one number that could be its Might. Write it like “2 Archers (Soldier M6)”.`;
}
