// Tries readings on the whole list, and keeps the one that strains it least. Close rivals become doubts.
import { memoize, uniq } from "es-toolkit";
import { inDigits } from "../../../base/files/lists/counts";
import type { Doubt } from "../../../base/files/lists/draft";
import { isPlural } from "../../../base/files/lists/posts";
import { quoted } from "../../../base/files/problem";
import { described, pointsIn, type Entry } from "./entry";
import type { Outline, Placed } from "./outline";
import {
  mostFighters,
  namesIn,
  outcomeOf,
  QUESTIONS,
  seemsMany,
  surchargeOf,
  tooManyNumbers,
  type Outcome,
  type Question,
  type Reading,
} from "./readings";
import type { Terms } from "./terms";

export interface Verdict {
  readonly item: Placed;
  readonly entries: readonly Entry[];
  readonly doubts: readonly Doubt<Entry>[];
}

interface Trial {
  readonly reading: Reading;
  /** For each item. */
  readonly entries: readonly (readonly Entry[])[];
  readonly strain: number;
}

/** A rival within the first is offered beside the reading. Within the second, nothing tells them apart. */
const CLOSE = 1.5;
const TIED = 0.5;
const BEAM = 16;

const RAISES: Readonly<Record<Question, (item: Placed) => boolean>> = {
  loose: ({ loose }) => loose !== null && loose.place !== "word",
  word: ({ loose }) => loose?.place === "word",
  one: ({ loose }) => loose?.text.toLowerCase() === "one",
  names: (item) => namesIn(item).length > 0,
  cost: ({ cost, loose }) => cost !== "" || loose?.place === "apart",
  bare: ({ bare }) => bare.length === 1,
  price: ({ isSurcharged }) => isSurcharged === true,
  pair: ({ bare }) => bare.length > 1,
  asides: ({ aside }) => aside !== undefined,
};

/** Most answers have no bearing on most items, so an item is read once for each set of those that may. */
function readerOf(terms: Terms, item: Placed): (reading: Reading) => Outcome {
  const isAffected = (question: Question): boolean =>
    RAISES[question](item) ||
    (item.loose !== null && (question === "one" || question === "cost")) ||
    (item.bare.length > 0 && question === "bare");
  const bearing = (Object.keys(QUESTIONS) as Question[]).filter(isAffected);
  return memoize((reading: Reading) => outcomeOf(terms, item, reading), {
    getCacheKey: (reading) => bearing.map((question) => reading[question]).join(),
  });
}

/** Answers one question at a time for the best readings so far, which keeps the trials few. The best comes first. */
function search(items: readonly Placed[], trialOf: (reading: Reading) => Trial): Trial[] {
  const questions = Object.keys(QUESTIONS) as Question[];
  const trials = [
    trialOf(Object.fromEntries(questions.map((each) => [each, QUESTIONS[each][0]])) as Reading),
  ];
  for (const question of questions.filter((each) => items.some(RAISES[each]))) {
    for (const { reading } of trials.slice(0, BEAM))
      for (const answer of QUESTIONS[question].slice(1))
        trials.push(trialOf({ ...reading, [question]: answer }));
    trials.sort((one, other) => one.strain - other.strain);
  }
  return trials;
}

/** Below 0 if the loose numbers run 1, 2, 3, beside names that do not sound like several. */
function strainAsRowNumbers(items: readonly Placed[]): number {
  let strain = 1.1;
  let last = { number: 0, line: 0 };
  for (const item of items.filter(({ aside }) => aside !== "likely")) {
    const number = RAISES.loose(item) ? Number(item.loose?.text) : NaN;
    const place = item.loose?.place;
    if (Number.isNaN(number)) strain += 1;
    else if (number !== last.number + 1) strain += number === 1 && item.line > last.line + 1 ? 1 : 3.5;
    else if (number > 1)
      strain += place === "late" || (seemsMany(item) && !item.count) ? 0.5 : place === "apart" ? -1.4 : -0.9;
    last = { number: number || last.number, line: item.line };
  }
  return strain;
}

/** The points that the list says it comes to: in any one total, or in its totals together. */
function statedIn({ totals }: Outline): Set<number> {
  const parts = totals.filter(({ isPart }) => isPart);
  const sums = [totals, parts].map((some) => some.reduce((sum, each) => sum + each.points, 0));
  return new Set([...sums, ...totals.map(({ points }) => points)].filter((points) => points > 0));
}

function strainOfWhole(outline: Outline, stated: ReadonlySet<number>, entries: readonly Entry[]): number {
  const { terms } = outline;
  const points = pointsIn(terms, entries);
  const size = entries.reduce((sum, { count }) => sum + (count ?? 1), 0);
  const limit = Math.max(terms.options.points, ...outline.totals.map((each) => each.points));
  return (
    (stated.has(points) ? -6 : points === limit ? -1.4 : 0) +
    (size === outline.size?.count ? -4 : 0) +
    (points > limit ? 1.2 : 0) +
    (size > mostFighters(terms) ? 1.2 : 0)
  );
}

function trialsOf(outline: Outline, stated: ReadonlySet<number>): Trial[] {
  const { terms } = outline;
  const worded = outline.items.filter(({ loose, aside }) => loose?.place === "word" && !aside);
  const ones = worded.filter(({ loose }) => /^(?:an?|one)$/i.test(loose?.text ?? "")).length;
  const oneLean = ones > 1 ? 2 : worded.length === outline.items.length ? 1 : -0.5;
  const items = outline.items.map((item) => ({
    ...item,
    oneLean,
    isSurcharged: surchargeOf(terms, item) > 0,
  }));
  const asRowNumbers = strainAsRowNumbers(items);
  // A line such as "3 Rats (M8) 24 pts" shows what this list means by a cost.
  const costsRows = items.some(
    (item) => item.might && Number(item.cost) > Number(item.might) + surchargeOf(terms, item),
  );
  const hasSpare = items.some(({ loose }) => loose?.place === "spare");
  const costsColumn = items.some(({ inTable }) => inTable);
  const readers = items.map((item) => readerOf(terms, item));
  return search(items, (reading) => {
    const outcomes = readers.map((read) => read(reading));
    const entries = outcomes.map((each) => each.entries);
    const unusual =
      (reading.loose === "row number" ? asRowNumbers : 0) +
      (reading.cost === "row" ? (costsRows ? -2 : costsColumn ? 0.5 : 0) : 0) +
      (reading.loose === "count" && hasSpare ? 0.6 : 0) +
      (reading.bare === "row" ? 2.2 : 0) +
      (reading.price === "might" ? 1.45 : 0) +
      (reading.pair === "smaller" ? 0 : 0.3) +
      { likely: 0, all: 2, none: 3.5 }[reading.asides];
    const strain = outcomes.reduce((sum, each) => sum + each.strain, unusual);
    return { reading, entries, strain: strain + strainOfWhole(outline, stated, entries.flat()) };
  });
}

function doubt(terms: Terms, entries: readonly Entry[], other: readonly Entry[], cause = ""): Doubt<Entry> {
  const text =
    entries.length > 0
      ? `Read as ${described(terms, entries)}${cause}.`
      : "Left out, as it does not seem a part of the list.";
  return { text, label: other.length > 0 ? described(terms, other) : "Leave it out", entries: other };
}

/** Each different thing that these trials make of one item, the likeliest first. */
function optionsFor(terms: Terms, index: number, trials: readonly Trial[]): (readonly Entry[])[] {
  const options = new Map<string, readonly Entry[]>();
  for (const entries of uniq(trials.map((each) => each.entries[index] ?? [])))
    options.set(described(terms, entries), entries);
  return [...options.values()];
}

/** What a line's own figures and place leave in doubt, whatever the reading. */
function ownDoubts(terms: Terms, item: Placed, entries: readonly Entry[]): Doubt<Entry>[] {
  const [entry] = entries;
  if (!entry?.might || !entry.count || entries.length > 1) return [];
  if (item.borrows)
    return [doubt(terms, entries, [{ ...entry, class: null }], ", with the class of the row above")];
  if (item.aside === "perhaps") return [doubt(terms, entries, [])];
  // A number among the words passed over may be a count.
  const stray =
    item.remarks
      .join(" ")
      .split(" ")
      .map((word) => Number(inDigits(word)))
      .find((each) => each > 1) ?? 0;
  if (stray > 1 && stray <= mostFighters(terms) && entry.count === 1)
    return [doubt(terms, entries, [{ ...entry, count: stray }])];
  const stated = Number(item.sum || item.cost);
  const extra = surchargeOf(terms, item);
  const count = stated / (entry.might + extra);
  if (stated > 0 && count !== 1 && count !== entry.count && !item.among) {
    const other = Number.isInteger(count) ? { count } : { might: Math.round(stated / entry.count) - extra };
    return [doubt(terms, entries, [{ ...entry, ...other }], `, though the line says ${stated} points`)];
  }
  const isUncounted =
    entry.count === 1 &&
    !item.count &&
    !item.loose &&
    item.bare.length < 2 &&
    /s$/i.test(item.class) &&
    /s$/i.test(item.name || item.class);
  return isUncounted && isPlural(item.name || item.class)
    ? [doubt(terms, entries, [{ ...entry, count: null }], ", as no count is given")]
    : [];
}

/** Why the Might can't be told, if the list holds no evidence at all. */
function deadlock(
  item: Placed,
  index: number,
  outline: Outline,
  [best, ...rivals]: readonly Trial[],
): string {
  const [entry] = best?.entries[index] ?? [];
  if (!best || !entry?.might || item.inTable) return "";
  if (
    item.bare.length === 2 &&
    !item.count &&
    !item.loose &&
    !item.isProduct &&
    outline.items.filter(RAISES.pair).length === 1
  )
    return tooManyNumbers(item);
  const isTied = rivals.some(
    ({ reading, entries, strain }) =>
      strain - best.strain < TIED &&
      reading.cost !== best.reading.cost &&
      entries[index]?.[0]?.count === entry.count &&
      entries[index][0].might !== entry.might,
  );
  return isTied
    ? `${quoted(`${item.cost || (item.loose?.text ?? "")} pts`)} could be for each fighter or for all ${entry.count ?? 1}. Add “each”, or give the Might.`
    : "";
}

/** 1 if two bare numbers were read as the count and then the Might, -1 if the other way round, and otherwise 0. */
function orderOf(bare: readonly string[], entry: Entry | undefined): number {
  const [one, two] = bare.map(Number);
  if (!entry || one === two) return 0;
  return (
    Number(one === entry.count && two === entry.might) - Number(two === entry.count && one === entry.might)
  );
}

export function weigh(outline: Outline): Verdict[] {
  const { terms } = outline;
  const stated = statedIn(outline);
  const trials = trialsOf(outline, stated);
  const [best] = trials;
  if (!best) return [];
  const close = trials.filter(({ strain }) => strain - best.strain < CLOSE);
  const points = pointsIn(terms, best.entries.flat());
  const isMet = stated.has(points);
  const isShort = outline.totals.length > 0 && !isMet;
  const orders = outline.items.map(({ bare }, index) => orderOf(bare, best.entries[index]?.[0]));
  const usualOrder = orders.reduce((sum, each) => sum + each, 0);
  return outline.items.map((item, index) => {
    const [entries = [], ...rivals] = optionsFor(terms, index, close);
    const why = isMet ? "" : deadlock(item, index, outline, close);
    if (why) {
      const doubts = [entries, ...rivals].map((other) => ({
        ...doubt(terms, entries, other),
        text: "Its Might could not be told.",
      }));
      return { item, entries: entries.map((entry) => ({ ...entry, might: null, why })), doubts };
    }
    if (item.aside && entries.length === 0)
      rivals.push(outcomeOf(terms, item, { ...best.reading, asides: "none" }).entries);
    const order = orders[index] ?? 0;
    if (order !== 0 && order * usualOrder <= 0)
      rivals.push(entries.map((each) => ({ ...each, count: each.might, might: each.count })));
    // One line that is read unlike the rest may be all that keeps the list from its total.
    if (isShort)
      rivals.push(
        ...[...optionsFor(terms, index, trials), []].filter((other) =>
          stated.has(points - pointsIn(terms, entries) + pointsIn(terms, other)),
        ),
      );
    const doubts = [
      ...rivals.map((other) => doubt(terms, entries, other)),
      ...ownDoubts(terms, item, entries),
    ];
    const distinct = new Map(doubts.map((each) => [each.label, each]));
    return {
      item,
      entries,
      doubts: [...distinct.values()].filter(
        (each) => described(terms, each.entries) !== described(terms, entries),
      ),
    };
  });
}
