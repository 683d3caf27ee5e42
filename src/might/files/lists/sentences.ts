import { COUNT_WORD } from "../../../base/files/lists/counts";
import { CLASS_WORD, MARKED_MIGHT, OPENING_COUNT } from "./item";
import { CLASS, type Terms } from "./terms";

const BREAK =
  /[([]|[)\]]|(?:(?:(?<!\d),|,(?!\d)|;|(?<!\b\p{L}{1,3})\.(?= )|(?<=[)\d])\.(?= ))(?: (?:and|plus|backed by|led by|with(?! might| m\d| \d+ might))(?= ))?| (?:and|plus|&|\+)(?= )|(?<=\)) (?:with|backed by|led by)(?= )|(?<=\d\)) (?=[\p{L}\d][^()]{0,60}\())/giu;
const ONLY_CLASS = new RegExp(`^(?:an? |\\d+[,;])${CLASS}\\b`, "i");
const INTRODUCTION = new RegExp(
  String.raw`^[^()\d]{0,200}?(?::|\b(?:has|have|took|take|is|are|by|includes?|contains?|consists of|fields?|brought|bring|run|use|with))` +
    String.raw` (?=(?:\d+ ?[x×]?|${COUNT_WORD}) (?!${CLASS}\b(?! \()|pts?\b|points?\b|might\b|models?\b)\p{L})`,
  "iu",
);

export function hasClass(terms: Terms, text: string): boolean {
  return terms.masked(text).search(CLASS_WORD) >= 0;
}

export function hasMarkedMight(terms: Terms, text: string): boolean {
  return terms.masked(text).search(MARKED_MIGHT) >= 0;
}

function isWhole(terms: Terms, text: string): boolean {
  return (
    hasClass(terms, text) &&
    /\d/.test(
      terms
        .masked(text)
        .replace(/^[#([]\d+/, "")
        .replace(OPENING_COUNT, "")
        .replace(/[x×] ?\d+/i, ""),
    )
  );
}

/** The words that lead up to a list in a sentence, such as "Last night I took". */
export function introductionOf(terms: Terms, text: string): string {
  const words = INTRODUCTION.exec(terms.masked(text))?.[0] ?? "";
  return OPENING_COUNT.test(words) || !isWhole(terms, text.slice(words.length))
    ? ""
    : text.slice(0, words.length);
}

/** The stretches between commas, full stops and "and", outside brackets and quotation marks. */
function stretchesOf(terms: Terms, text: string): { start: number; end: number }[] {
  const stretches = [];
  let start = 0;
  let depth = 0;
  for (const { 0: found, index } of terms.masked(text).matchAll(BREAK)) {
    if ("([".includes(found)) depth += 1;
    else if (")]".includes(found)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      stretches.push({ start, end: index });
      start = index + found.length;
    }
  }
  return [...stretches, { start, end: text.length }];
}

function opensItem(terms: Terms, current: string, next: string, following: string): boolean {
  const isCounted =
    OPENING_COUNT.test(terms.marked(next)) && !/^\d+ ?[x×]$|^[x×] ?\d+$|^\d+ (?:each|models?)$/i.test(next);
  if (!isCounted && !hasClass(terms, next) && !hasClass(terms, following)) return false;
  if (isWhole(terms, current))
    return (
      isCounted ||
      hasClass(terms, next) ||
      (hasClass(terms, following) && !OPENING_COUNT.test(following) && !isWhole(terms, following))
    );
  // In "Beast, 3 Rats, 4" the class leads its own fighter.
  if (terms.classNamed(current) && !hasClass(terms, next) && !hasClass(terms, following)) return false;
  return (
    isCounted &&
    (hasClass(terms, current) || (OPENING_COUNT.test(current) && !ONLY_CLASS.test(terms.marked(next))))
  );
}

/** A comma may part two fighters or the details of one, so an item runs on until another clearly begins. */
export function itemsOf(terms: Terms, text: string, longest: number): string[] {
  const stretches = stretchesOf(terms, text);
  const words = stretches.map(({ start, end }) => text.slice(start, end).trim());
  const items: string[] = [];
  let from = 0;
  stretches.forEach(({ end }, index) => {
    const current = text.slice(from, end).trim();
    const next = stretches[index + 1];
    if (
      next &&
      current.length <= longest &&
      !opensItem(terms, current, words[index + 1] ?? "", words[index + 2] ?? "")
    )
      return;
    items.push(current.replace(/[.!,;]$/, ""));
    from = next?.start ?? end;
  });
  return items.filter((item) => item !== "");
}
