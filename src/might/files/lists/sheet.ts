import { textOf, wholeNumber } from "../../../base/files/lists/cells";
import {
  cellIn,
  checkColumns,
  COUNT_TITLES,
  countIn,
  isRule,
  NAME_TITLES,
  REMARK,
  withoutRowNumbers,
  wordsOf,
} from "../../../base/files/lists/columns";
import { isTotal } from "../../../base/files/lists/counts";
import { columnTitle, type Header, type Titles } from "../../../base/files/lists/header";
import { isFilled, type Row } from "../../../base/files/lists/lines";
import { quoted } from "../../../base/files/problem";
import type { WarbandCollector } from "./collector";
import { classNamed } from "./terms";

const COSTS = ["points each", "pts each", "cost each", "unit cost", "points", "pts", "cost", "points cost"];

export const TITLES = {
  name: NAME_TITLES,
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
  count: COUNT_TITLES,
  icon: ["icon"],
  warband: ["warband", "warband name"],
  colour: ["colour", "color"],
  trait: ["trait"],
} satisfies Titles<string>;

type Column = keyof typeof TITLES;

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

function checkHeader(collector: WarbandCollector, header: Header<Column>, body: readonly Row[]): boolean {
  const { row, places } = header;
  const missing = places.class === undefined ? "Class" : places.might === undefined ? "Might" : null;
  if (missing) collector.fault(row.line, `The table has no column headed ${missing}.`);
  if (missing || !checkColumns(collector, header, body)) return false;

  const might = cellIn(row, header, "might").trim();
  if (!COSTS.includes(columnTitle(might))) return true;
  if (costsWholeRows(header, body))
    collector.fault(
      row.line,
      `${quoted(might)} is the cost of a whole row. Add a column of each fighter's Might.`,
    );
  else collector.note(row.line, `Took ${quoted(might)} as each fighter's Might.`);
  return true;
}

function readFighter(collector: WarbandCollector, row: Row, header: Header<Column>): void {
  const text = (column: Column): string => textOf(cellIn(row, header, column));
  const has = (column: Column): boolean => isFilled(cellIn(row, header, column));
  const count = countIn(collector, row, header);
  if (count === null) return;
  collector.add(row.line, {
    name: has("name") ? text("name") : null,
    class: text("class"),
    might: text("might").replace(/^(?:might|m) ?(?=\d)|(?<=\d) ?(?:pts?|points?)$/i, ""),
    count,
    icon: text("icon"),
  });
  if (has("colour")) collector.detail(row.line, "colour", text("colour"));
  if (has("trait")) collector.detail(row.line, "trait", text("trait"));
}

function readRow(collector: WarbandCollector, row: Row, header: Header<Column>): void {
  const has = (column: Column): boolean => isFilled(cellIn(row, header, column));
  const words = wordsOf(row);
  const isFighter = classNamed(cellIn(row, header, "class")) !== undefined;
  if (isRule(row)) return;
  if (isFighter) readFighter(collector, row, header);
  else if (row.cells.some((cell) => isTotal(columnTitle(cell))) && (!has("class") || !has("name")))
    collector.total(row.line, words, wholeNumber(cellIn(row, header, "might")));
  else if (words === wordsOf(header.row)) collector.note(row.line, "Passed over the repeated headings.");
  else if (!has("name") && !has("class")) collector.passOver(row.line, words);
  else if (row.cells.filter(isFilled).length === 1 && REMARK.test(words)) collector.passOver(row.line, words);
  else readFighter(collector, row, header);
}

export function readSheet(collector: WarbandCollector, rows: readonly Row[], found: Header<Column>): void {
  const start = rows.indexOf(found.row);
  const body = rows.slice(start + 1);
  const header = withoutRowNumbers(
    found,
    body.filter((row) => classNamed(cellIn(row, found, "class"))),
  );
  if (!checkHeader(collector, header, body)) return;

  for (const row of rows.slice(0, start)) {
    if (classNamed(cellIn(row, header, "class")) && isFilled(cellIn(row, header, "might")))
      readFighter(collector, row, header);
    else collector.heading(row.line, wordsOf(row).replace(/^(?:#+|warband(?: name)?:) /i, ""));
  }
  let warband: string | undefined;
  for (const row of body) {
    if (collector.hasGivenUp) return;
    const before = collector.fighters.length;
    readRow(collector, row, header);
    const cell = cellIn(row, header, "warband");
    if (collector.fighters.length === before || !isFilled(cell)) continue;
    warband ??= textOf(cell);
    if (warband === textOf(cell)) collector.detail(row.line, "name", warband);
    else collector.fault(row.line, `${quoted(textOf(cell))} is a second warband. Import one at a time.`);
  }
}
