import { quoted } from "../problem";
import { textOf, wholeNumber } from "../table/cells";
import { titleOf, type Header, type Titles } from "../table/header";
import { isFilled, type Row } from "../table/lines";
import type { Muster } from "./muster";
import { classNamed, isTotal } from "./terms";

const COSTS = ["points each", "pts each", "cost each", "unit cost", "points", "pts", "cost", "points cost"];
/** These head a count in some tables, and the rows' numbers in others. */
const NUMBERS = ["number", "no", "num", "#", "n"];

export const TITLES = {
  name: "name,fighter name,model name,unit name,fighter,model,miniature,mini,figure,character,unit,names,fighters".split(
    ",",
  ),
  class: "class,fighter class,class name,type,fighter type,unit type,classes,role,kind".split(","),
  might: [
    "might",
    "might each",
    "might per model",
    "might value",
    "might points",
    "might cost",
    "m",
    "mgt",
    ...COSTS,
  ],
  count: [..."count,qty,quantity,amount,how many,copies,models,number of models,x".split(","), ...NUMBERS],
  icon: ["icon"],
  warband: ["warband", "warband name"],
  colour: ["colour", "color"],
  trait: ["trait"],
} satisfies Titles<string>;

type Column = keyof typeof TITLES;

const REMARK =
  /^(?:#|\/\/|(?:notes?|source|exported|generated|updated|basic|special|rare)\b)|[:.]$|^(?:\S+ ){5}/i;

function cellIn(row: Row, { places }: Header<Column>, column: Column): string {
  return row.cells[places[column] ?? -1] ?? "";
}

function wordsOf(row: Row): string {
  return row.cells.filter(isFilled).map(textOf).join(" ");
}

function withoutRowNumbers(header: Header<Column>, body: readonly Row[]): Header<Column> {
  if (!NUMBERS.includes(titleOf(cellIn(header.row, header, "count")))) return header;
  const numbers = body
    .filter((row) => classNamed(cellIn(row, header, "class")))
    .map((row) => wholeNumber(cellIn(row, header, "count")));
  if (!numbers.every((number, index) => number === index + 1)) return header;
  return { ...header, places: { ...header.places, count: undefined } };
}

/** Whether the total adds up only if a column of costs is for whole rows, and not for each fighter. */
function costsWholeRows(header: Header<Column>, body: readonly Row[]): boolean {
  const numberIn = (row: Row, column: Column): number => wholeNumber(cellIn(row, header, column)) ?? 0;
  const fighters = body.filter((row) => classNamed(cellIn(row, header, "class")));
  const sum = fighters.reduce((points, row) => points + numberIn(row, "might"), 0);
  return (
    fighters.some((row) => numberIn(row, "count") > 1) &&
    body.some((row) => !fighters.includes(row) && numberIn(row, "might") === sum)
  );
}

function checkHeader(muster: Muster, header: Header<Column>, body: readonly Row[]): boolean {
  const { row, places } = header;
  const titles = row.cells.map(titleOf);
  const used = Object.values(places);
  const twice = titles.find((title, place) => used.includes(place) && titles.lastIndexOf(title) !== place);
  const missing = places.class === undefined ? "Class" : places.might === undefined ? "Might" : null;
  if (missing) muster.fault(row.line, `The table has no column headed ${missing}.`);
  else if (twice) muster.fault(row.line, `Two columns are headed ${quoted(twice)}. Rename or remove one.`);
  if (missing ?? twice) return false;

  row.cells.forEach((cell, place) => {
    if (used.includes(place)) return;
    if (isFilled(cell)) muster.note(row.line, `Passed over the column ${quoted(cell.trim())}.`);
    else if (body.some(({ cells }) => isFilled(cells[place] ?? "")))
      muster.note(row.line, `Passed over column ${place + 1}, which has no heading.`);
  });
  const might = cellIn(row, header, "might").trim();
  if (!COSTS.includes(titleOf(might))) return true;
  if (costsWholeRows(header, body))
    muster.fault(
      row.line,
      `${quoted(might)} is the cost of a whole row. Add a column of each fighter's Might.`,
    );
  else muster.note(row.line, `Took ${quoted(might)} as each fighter's Might.`);
  return true;
}

function readFighter(muster: Muster, row: Row, header: Header<Column>): void {
  const text = (column: Column): string => textOf(cellIn(row, header, column));
  const has = (column: Column): boolean => isFilled(cellIn(row, header, column));
  const extra = row.cells.slice(header.row.cells.length).find(isFilled);
  if (extra !== undefined) {
    muster.fault(
      row.line,
      `There are more cells than headings, from ${quoted(extra)}. Put quotation marks round a cell that holds the separator.`,
    );
    return;
  }
  if (header.places.count !== undefined && !has("count"))
    muster.note(row.line, "The count is empty, so it is 1.");
  muster.add(row.line, {
    name: has("name") ? text("name") : null,
    class: text("class"),
    might: text("might").replace(/^(?:might|m) ?(?=\d)|(?<=\d) ?(?:pts?|points?)$/i, ""),
    count: text("count").replace(/^[x×] ?(?=\d)|(?<=\d) ?[x×]$/i, "") || "1",
    icon: text("icon"),
  });
  if (has("colour")) muster.detail(row.line, "colour", text("colour"));
  if (has("trait")) muster.detail(row.line, "trait", text("trait"));
}

function readRow(muster: Muster, row: Row, header: Header<Column>): void {
  const has = (column: Column): boolean => isFilled(cellIn(row, header, column));
  const words = wordsOf(row);
  const isFighter = classNamed(cellIn(row, header, "class")) !== undefined;
  // The rule under the header of a typed table.
  if (/^[\s:=+-]+$/.test(words)) return;
  if (isFighter) readFighter(muster, row, header);
  else if (row.cells.some((cell) => isTotal(titleOf(cell))) && (!has("class") || !has("name")))
    muster.total(row.line, words, wholeNumber(cellIn(row, header, "might")));
  else if (words === wordsOf(header.row)) muster.note(row.line, "Passed over the repeated headings.");
  else if (!has("name") && !has("class")) muster.passOver(row.line, words);
  else if (row.cells.filter(isFilled).length === 1 && REMARK.test(words)) muster.passOver(row.line, words);
  else readFighter(muster, row, header);
}

export function readTable(muster: Muster, rows: readonly Row[], found: Header<Column>): void {
  const start = rows.indexOf(found.row);
  const body = rows.slice(start + 1);
  const header = withoutRowNumbers(found, body);
  if (!checkHeader(muster, header, body)) return;

  for (const row of rows.slice(0, start)) {
    if (classNamed(cellIn(row, header, "class")) && isFilled(cellIn(row, header, "might")))
      readFighter(muster, row, header);
    else muster.heading(row.line, wordsOf(row).replace(/^(?:#+|warband(?: name)?:) /i, ""));
  }
  let warband: string | undefined;
  for (const row of body) {
    if (muster.hasGivenUp) return;
    const before = muster.fighters.length;
    readRow(muster, row, header);
    const cell = cellIn(row, header, "warband");
    if (muster.fighters.length === before || !isFilled(cell)) continue;
    warband ??= textOf(cell);
    if (warband === textOf(cell)) muster.detail(row.line, "name", warband);
    else muster.fault(row.line, `${quoted(textOf(cell))} is a second warband. Import one at a time.`);
  }
}
