// Tells which column of a table is which, by its heading and its cells, and which rows are fighters.
import { omit } from "es-toolkit";
import { textOf, wholeNumber } from "../../../base/files/lists/cells";
import { COUNT_TITLES, isRule, NAME_TITLES, REMARK, wordsOf } from "../../../base/files/lists/columns";
import { inDigits, isTotal } from "../../../base/files/lists/counts";
import { columnTitle, type Header, type Titles } from "../../../base/files/lists/header";
import { isFilled, type Row } from "../../../base/files/lists/lines";
import { BENCH, isPlural, plain, SECTION } from "../../../base/files/lists/posts";
import { quoted } from "../../../base/files/problem";
import { countedName, itemOf, type Item } from "./item";
import type { Outline } from "./outline";
import type { Terms } from "./terms";

export const TITLES = {
  name: NAME_TITLES,
  class: "class,fighter class,class name,type,fighter type,unit type,classes,role,kind".split(","),
  might:
    "might,might each,might per model,might value,might points,might cost,m,mgt,points each,pts each,cost each,unit cost,each".split(
      ",",
    ),
  cost: ["points", "pts", "cost", "points cost", "price", "value"],
  sum: "total,total points,total pts,total cost,total might,points total,subtotal,line total,sum".split(","),
  count: COUNT_TITLES,
  icon: ["icon"],
  warband: ["warband", "warband name"],
  colour: ["colour", "color"],
  trait: ["trait"],
  rules: ["house rules"],
} satisfies Titles<string>;

export type Column = keyof typeof TITLES;
type Places = Partial<Record<Column | "loose" | "spare", number | undefined>>;

const COUNTS = /\b(?:qty|quant\w*|count|models|minis|figs|figures|size|many|amount|amt|taken|copies)\b/;
/** These head a count in some sheets, and the rows' numbers in others. */
const NUMBERS = /^(?:#+|n|nr|nos?|num|number)(?: |$)/;

/** The headed places, with what the cells show of those whose headings are strange or misleading. */
function placesIn(
  { classNamed }: Terms,
  { row, places: headed }: Header<Column>,
  body: readonly Row[],
): Places {
  const places: Places = { ...headed };
  const titles = row.cells.slice(0, 50).map(columnTitle);
  const tally = (place: number, test: (cell: string) => unknown): number =>
    body.filter(({ cells }) => test(plain((cells[place] ?? "").slice(0, 200)))).length;
  const free = (test: (title: string, place: number) => boolean): number | undefined => {
    const found = titles.findIndex(
      (title, place) => !Object.values(places).includes(place) && test(title, place),
    );
    return found < 0 ? undefined : found;
  };
  if (tally(places.class ?? -1, classNamed) === 0) {
    // A column of names may hold a class or two, such as a Monster called Troll.
    const classes = titles.map((_, place) =>
      Object.values(places).includes(place) ? 0 : tally(place, classNamed),
    );
    const most = Math.max(1, ...classes);
    places.class = free((_, place) => classes[place] === most) ?? places.class;
  }
  places.might ??= free((title) => /\b(?:might|each|per)\b/.test(title) && !/total/.test(title));
  places.name ??= free(
    (title, place) =>
      !/note|paint|gear/.test(title) && tally(place, (cell) => /\p{L}{2}/u.test(cell)) > body.length / 2,
  );
  if (NUMBERS.test(titles[places.count ?? -1] ?? "") && !COUNTS.test(titles[places.count ?? -1] ?? ""))
    places.count = undefined;
  places.count ??= free((title) => COUNTS.test(title));
  if (places.count !== undefined) return places;
  // Of "#" and "No.", the later is the count.
  const numbered = titles.findLastIndex((title) => NUMBERS.test(title));
  if (numbered >= 0) return { ...places, loose: numbered };
  const isSmall = (cell: string): boolean => /^(?:\d|1[0-6])$/.test(cell);
  return {
    ...places,
    spare: free(
      (_, place) => tally(place, isSmall) > body.length / 2 && tally(place, (cell) => cell === "1") > 0,
    ),
  };
}

/** What makes every row unsafe to read. */
function faultIn(header: Row, places: Places): string {
  const titles = header.cells.map(columnTitle);
  const twice = [places.name, places.class, places.might ?? places.cost, places.count]
    .map((place) => titles[place ?? -1])
    .find((title) => title && titles.indexOf(title) !== titles.lastIndexOf(title));
  if (twice) return `Two columns are headed ${quoted(twice)}. Rename or remove one.`;
  return (places.might ?? places.cost ?? places.sum) === undefined
    ? "The table has no column headed Might."
    : "";
}

function figure(cell: string): string {
  const text = cell.replace(
    /^(?:might|m|[x×]) ?(?=\d)|(?<=\d) ?(?:pts?|points?|[x×]|models?)?(?: each| ea)?$/gi,
    "",
  );
  return String(wholeNumber(text) ?? inDigits(text));
}

export function readSheet(outline: Outline, rows: readonly Row[], header: Header<Column>): void {
  const { terms } = outline;
  const { classNamed } = terms;
  const body = rows.slice(rows.indexOf(header.row) + 1).filter((row) => !isRule(row));
  const places = placesIn(terms, header, body);
  const fault = faultIn(header.row, places);
  const used = Object.values(places);
  const width = header.row.cells.length;
  // We write these columns, and what we write is read as it stands.
  const isOwn = places.warband !== undefined && places.icon !== undefined && places.count !== undefined;
  const mightTitle = columnTitle(header.row.cells[places.might ?? -1] ?? "");
  const isPriceColumn = /points|pts|cost/.test(mightTitle) && !mightTitle.includes("might");
  const above = { class: "", isHeading: false, isBenched: false };
  let warband: string | undefined;

  function cellOf(row: Row, column: keyof Places): string {
    const text = textOf(row.cells[places[column] ?? -1] ?? "");
    return isOwn ? text : plain(text.slice(0, 1000));
  }

  function itemIn(row: Row): Item {
    const cell = (column: keyof Places): string => cellOf(row, column);
    const name = cell("name");
    const named = isOwn
      ? { name, loose: null, count: "" }
      : places.class === undefined
        ? itemOf(terms, name, above.class)
        : countedName(terms, name);
    const count = figure(cell("count"));
    const number = figure(cell("loose") || cell("spare")).replace(/\.$/, "");
    const place = places.loose === undefined ? "spare" : places.loose < (places.name ?? 1) ? "apart" : "late";
    const isNamed =
      named.loose !== null &&
      (count !== "" || named.loose.place !== "late") &&
      count + number !== "" &&
      !(isPlural(named.name) && [inDigits(named.loose.text), ""].includes(count));
    const extra = row.cells
      .slice(width, width + 1)
      .find((each) => isFilled(each) && !isTotal(each) && !row.cells[width + 1]);
    const slip =
      extra &&
      `There are more cells than headings, from ${quoted(extra)}. Put quotation marks round a cell that holds the separator.`;
    const saysEach = /\d.* (?:each|ea)$/i.test(cell("cost"));
    return {
      ...itemOf(terms, ""),
      class: cell("class"),
      classFrom: null,
      ...named,
      ...(isNamed && { name, loose: null }),
      ...(number && {
        loose: { text: number, place },
        count: named.count || (named.loose && !isNamed ? inDigits(named.loose.text) : ""),
      }),
      ...(count && (count !== "1" || !named.count) && { count, loose: null }),
      icon: cell("icon"),
      might: figure(cell("might") || (saysEach ? cell("cost") : "")),
      isPrice: cell("might") ? isPriceColumn : saysEach,
      cost: figure(cell("cost")),
      sum: figure(cell("sum")),
      why: slip ?? "",
    };
  }

  /** Notes a total that stands anywhere in the row. */
  function readTotal({ line, cells }: Row, isBeside: boolean): boolean {
    const at = cells.findIndex(
      (cell, place) => isTotal(columnTitle(cell)) && !(isBeside && used.includes(place)),
    );
    const numbers = at < 0 ? [] : cells.slice(at).map((cell) => Number(/\d+/.exec(cell)?.[0] ?? 0));
    const points = numbers.reduce((most, each) => Math.max(most, each), 0);
    if (at >= 0 && !isBeside) outline.total(line, plain(wordsOf({ line, cells })), points || null);
    else if (points > 0) outline.totals.push({ line, points, isPart: false });
    return at >= 0;
  }

  function readFighter(row: Row, item: Item): void {
    const { line } = row;
    const isDitto = /^(?:["”〃^]|''|ditto|same)$/i.test(item.class);
    const inherits =
      above.class !== "" && (isDitto || (item.class === "" && item.might + item.cost + item.sum !== ""));
    // A merged cell leads its rows. Elsewhere, an empty one may just have been forgotten.
    const borrows = inherits && !isDitto && !above.isHeading && (places.class ?? 0) > (places.name ?? 0);
    const aside = above.isBenched ? "likely" : undefined;
    outline.items.push({
      ...item,
      line,
      inTable: true,
      isExact: isOwn && isFilled(row.cells[places.name ?? -1] ?? ""),
      borrows,
      aside,
      ...(inherits && { class: above.class }),
    });
    if (classNamed(item.class) && places.class !== undefined)
      Object.assign(above, { class: item.class, isHeading: false });
    if (places.count !== undefined && !item.count && !item.loose)
      outline.note(line, "The count is empty, so it is 1.");
    readTotal(row, true);
    for (const what of ["colour", "trait"] as const)
      if (cellOf(row, what)) outline.detail(line, what, cellOf(row, what));
    if (cellOf(row, "rules")) outline.namesRules(line, cellOf(row, "rules"));
    if (!isFilled(row.cells[places.warband ?? -1] ?? "")) return;
    const called = cellOf(row, "warband");
    warband ??= called;
    if (warband === called) outline.detail(line, "name", called);
    else
      outline.problems.push({
        line,
        message: `${quoted(called)} is a second warband. Import one at a time.`,
      });
  }

  function readRow(row: Row, next: Row | undefined): void {
    const { line } = row;
    const item = itemIn(row);
    const words = plain(wordsOf(row).slice(0, 1000));
    const isLone = row.cells.filter(isFilled).length === 1;
    const label = (isLone ? words : item.name).replace(/^[-=#\s]+|[-=:\s]+$| \(.*/g, "");
    const isPriced = item.might + item.cost + item.sum !== "";
    const isStruck = !isOwn && (row.cells[places.name ?? -1] ?? "").includes("~~") && item.name === "";
    const own = cellOf(row, "class");
    const isBlank = !item.name && !own;
    const maySum = item.name === "" || (!own && (!isPriced || isTotal(item.name)));
    const isSection =
      SECTION.test(label) || BENCH.test(label) || isPlural(label) || label === label.toUpperCase();
    const isSummed = (outline.totals.at(-1)?.line ?? 0) > header.row.line;
    if (isStruck) outline.passOver(line, wordsOf(row));
    else if (classNamed(own) && !isLone) readFighter(row, item);
    else if (maySum && readTotal(row, false)) return;
    else if (wordsOf(row) === wordsOf(header.row)) outline.note(line, "Passed over the repeated headings.");
    else if (isLone && next && (classNamed(label) ?? isSection)) {
      const id = classNamed(label);
      Object.assign(above, {
        class: id ? terms.written(id) : "",
        isHeading: true,
        isBenched: BENCH.test(label),
      });
      outline.roles.set(line, "heading");
    } else if (isBlank && isPriced && !next)
      outline.total(line, words, wholeNumber(item.sum || item.cost || item.might));
    else if (isBlank || (isLone && (REMARK.test(words) || isSummed))) outline.passOver(line, words);
    else if (isLone && next) outline.items.push({ ...item, line, aside: "likely" });
    else readFighter(row, item);
  }

  for (const row of rows.slice(0, rows.indexOf(header.row))) {
    const item = itemIn(row);
    if (classNamed(cellOf(row, "class")) && item.might + item.cost !== "") readFighter(row, item);
    else if (!isRule(row) && !readTotal(row, false))
      outline.title(
        row.line,
        plain(wordsOf(row).slice(0, 1000)).replace(/^(?:#+|warband(?: name)?:?) /i, ""),
      );
  }
  if (fault) outline.items.push({ ...itemOf(terms, ""), line: header.row.line, why: fault });
  readTotal(header.row, true);
  outline.headings({ row: header.row, places: omit(places, ["spare"]) }, body);
  body.forEach((row, index) => {
    if (outline.isFull) outline.passOver(row.line, wordsOf(row));
    else readRow(row, body[index + 1]);
  });
}
