// Tells how many members each item of a list stands for, where no cost can help: by its words and its neighbours'.
import { sumBy, uniqBy } from "es-toolkit";
import { quoted } from "../problem";
import { APART, COUNT_WORD, inDigits, OF_NAME, rollOf, singular, VAGUE_COUNT } from "./counts";
import { isPlural } from "./posts";
import { masked, unquoted } from "./typed";

export interface Tally {
  readonly line: number;
  readonly name: string;
  /** The name was quoted, or is in a file of ours, so nothing in it has a meaning. */
  readonly isExact: boolean;
  /** Those that are marked as counts, such as "x3". */
  readonly counts: readonly string[];
  /** A number that nothing marks, before the name: "3 Rats", "Three Rats". */
  readonly loose: string;
  /** One that is parted from the name, and may be the row's: "3 - Rat", or under the heading "No." */
  readonly apart: string;
  /** It seems to be no part of the list: struck out, say, or only talk. */
  readonly isAside: boolean;
}

/** One way to read an item: none, one or several groups. */
export type Groups = readonly { readonly count: string; readonly name: string }[];

const NUMBER = String.raw`-?\d+(?:[.,/-]\d+)?`;
export const OPENING_COUNT = new RegExp(
  String.raw`^(?:(${NUMBER})(?: ?[×*]| ?x(?![\p{L}-]))|[x×] ?(\d+)(?= )|(${NUMBER}|${VAGUE_COUNT}|${COUNT_WORD})(?= )(?!${OF_NAME}))`,
  "iu",
);
const LATER_COUNT = new RegExp(
  String.raw`(?:(?<![\p{L}\d-])(?:x|count|qty|quantity|models)|×):? ?(${NUMBER})(?![\p{L}\d])|[([][x×]?(\d+) ?[x×]?[)\]]|(?<![\p{L}\d])(\d+) ?(?:[x×]|figures|models)(?![\p{L}\d])`,
  "giu",
);

/** Without the punctuation and the words that lead up to a name, or on from it. */
export function bare(text: string): string {
  return text
    .replace(/^(?:[\s,;:|–—]|[-/] ){1,40}/, "")
    .replace(/(?:[\s,;:|([–—=-]|\(\)|(?<= )(?:with|has|have|each)\b){1,40}$/, "");
}

export function withoutCounts(text: string): { text: string; counts: string[] } {
  const found = [...masked(text).matchAll(LATER_COUNT)];
  return {
    text: found.reduceRight(
      (kept, { 0: { length }, index }) => kept.slice(0, index) + kept.slice(index + length),
      text,
    ),
    counts: found.map((match) => match.slice(1).find(Boolean) ?? ""),
  };
}

/** Takes apart a name and the numbers round it. */
export function tallyOf(head: string): Omit<Tally, "line" | "isAside"> {
  const apart = APART.exec(head);
  const rest = head.slice(apart?.[0].length).replace(/^(?:[\s,;:|–—]|[-/] ){1,40}/, "");
  const [opening = "", before, after, loose = ""] = OPENING_COUNT.exec(rest) ?? [];
  const { text, counts } = withoutCounts(rest.slice(opening.length));
  const written = bare(text);
  const marked = before ?? after;
  const name = unquoted(written);
  return {
    name,
    isExact: name !== written,
    counts: marked ? [marked, ...counts] : counts,
    loose,
    apart: apart?.[1] ?? apart?.[2] ?? "",
  };
}

/** The likeliest readings first, given that any row number has been taken away. */
function optionsOf({ name, isExact, counts: [count], loose, apart }: Tally): Groups[] {
  const named = isExact ? name : `${loose} ${name}`.trim();
  const counted = inDigits(loose);
  const asCount = [{ count: counted, name: isExact || counted === "1" ? name : singular(name) }];
  const asName = [{ count: count ?? (apart || "1"), name: named }];
  const isWord = /^\p{Lu}/u.test(loose) && /^\d+$/.test(counted);
  if (loose === "") {
    const names = isExact || count || apart ? [] : rollOf(name);
    const several = names.map((each) => ({ count: "1", name: each }));
    return names.length > 0 ? (names.length > 2 ? [several, asName] : [asName, several]) : [asName];
  }
  if (count !== undefined)
    return isWord
      ? [asName]
      : [[{ count: counted === count ? count : `${loose} and ${count}`, name }], asName];
  if (apart) return isWord && !isPlural(name) ? [asName, asCount] : [asCount, asName];
  // "Seven Eyes" may be one figure, however plural it sounds.
  if (isExact || isPlural(name) || (!isWord && !(Number(loose) > 1)))
    return isWord && !isExact && name !== "" ? [asCount, asName] : [asCount];
  // As in "Seven Fingers Odo", where the number counts the fingers.
  return isWord && /^\S+s /.test(name) ? [asName, asCount] : [asCount, asName];
}

/** Where each item has its row's number, if they run 1, 2, 3. One that is left out may keep its number or not. */
function numberedBy(items: readonly Tally[]): "apart" | "loose" | undefined {
  const lists = [
    items.filter(({ isAside }) => !isAside),
    items.filter(({ isAside, apart, loose }) => !isAside || /^\d/.test(apart + loose)),
  ];
  return (["apart", "loose"] as const).find((place) =>
    lists.some((list) => list.length > 1 && list.every((item, index) => Number(item[place]) === index + 1)),
  );
}

/** For each item, the reading that is taken and then its rivals. `size` is how many the list says that it has. */
export function tallied(items: readonly Tally[], size: number | undefined): Groups[][] {
  const place = numberedBy(items);
  const asCounts = items.map(optionsOf);
  const asRows = place ? items.map((item) => optionsOf({ ...item, [place]: "" })) : asCounts;
  const kept = items.filter(({ isAside }) => !isAside);
  const fits = (options: Groups[][]): boolean =>
    size ===
    sumBy(
      options.flatMap(([groups = []], index) => (items[index]?.isAside ? [] : groups)),
      ({ count }) => Number(count),
    );
  const isCountedTwice = kept.some(
    ({ counts, apart, loose }) => counts.length > 0 || (apart !== "" && /^\d/.test(loose)),
  );
  const soundMany = kept.slice(1).every(({ name }) => isPlural(name));
  const areRows = fits(asRows) || (!fits(asCounts) && (isCountedTwice || !soundMany));
  const isSettled = isCountedTwice || fits(asRows) || fits(asCounts) || (place === "loose" && soundMany);
  const [taken, rival] = areRows ? [asRows, asCounts] : [asCounts, asRows];
  // Row numbers from which a row was deleted still rise.
  const rise =
    !place &&
    !fits(asCounts) &&
    kept.every(({ apart }, index) => Number(apart) > Number(kept[index - 1]?.apart ?? 0));
  return items.map((item, index) => {
    const others =
      rise && kept.length > 1 && !isPlural(item.name)
        ? optionsOf({ ...item, apart: "" })
        : isSettled
          ? []
          : (rival[index] ?? []).slice(0, 1);
    const options = uniqBy([...(taken[index] ?? []), ...others], described);
    return item.isAside ? [[], ...options.slice(0, 1)] : options;
  });
}

export function described(groups: Groups): string {
  return groups.map(({ count, name }) => `${count} × ${quoted(name)}`).join(", ");
}
