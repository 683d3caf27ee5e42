import { textOf } from "../../../base/files/lists/cells";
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
import { STAT_NAMES } from "../../rules/force";
import { STAT_TITLES, type ForceCollector } from "./collector";

export const TITLES = {
  name: [...NAME_TITLES, "figures", "type"],
  ...STAT_TITLES,
  count: COUNT_TITLES,
  icon: ["icon"],
  force: ["force", "force name"],
  colour: ["colour", "color"],
} satisfies Titles<string>;

type Column = keyof typeof TITLES;

function numbersIn(row: Row, header: Header<Column>): number {
  return STAT_NAMES.filter((stat) => /\d/.test(cellIn(row, header, stat))).length;
}

/** "Total War" with five stats is a figure, and "Total" under a column of sums is not. */
function isSum(row: Row, header: Header<Column>): boolean {
  if (isFilled(cellIn(row, header, "force")) && numbersIn(row, header) > 0) return false;
  const label = columnTitle(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? "");
  return isTotal(label) && (numbersIn(row, header) < STAT_NAMES.length || /(?:totals?|sum)$/.test(label));
}

function readFigure(collector: ForceCollector, row: Row, header: Header<Column>): void {
  const text = (column: Column): string => textOf(cellIn(row, header, column));
  const has = (column: Column): boolean => isFilled(cellIn(row, header, column));
  const count = countIn(collector, row, header);
  if (count === null) return;
  collector.add(row.line, {
    name: has("name") ? text("name") : null,
    stats: new Map(STAT_NAMES.map((stat) => [stat, text(stat)])),
    count,
    icon: text("icon"),
  });
  if (has("colour")) collector.paint(row.line, text("colour"));
}

export function readSheet(collector: ForceCollector, rows: readonly Row[], found: Header<Column>): void {
  const start = rows.indexOf(found.row);
  const body = rows.slice(start + 1);
  const header = withoutRowNumbers(
    found,
    body.filter((row) => numbersIn(row, found) > 0 && !isSum(row, found)),
  );
  const missing = STAT_NAMES.filter((stat) => header.places[stat] === undefined);
  if (missing.length > 0)
    collector.fault(header.row.line, `The table has no column headed ${missing.join(" or ")}.`);
  if (missing.length > 0 || !checkColumns(collector, header, body)) return;

  for (const row of rows.slice(0, start)) {
    if (numbersIn(row, header) > 2) readFigure(collector, row, header);
    else collector.title(row.line, wordsOf(row).replace(/^(?:#+|force(?: name)?:) /i, ""));
  }
  let force: string | undefined;
  for (const row of body) {
    if (collector.hasGivenUp) return;
    const words = wordsOf(row);
    if (isRule(row)) continue;
    const isRemark = row.cells.filter(isFilled).length === 1 && REMARK.test(words);
    const isNameless = !isFilled(cellIn(row, header, "name")) && numbersIn(row, header) === 0;
    if (words === wordsOf(header.row)) collector.note(row.line, "Passed over the repeated headings.");
    else if (isRemark || isNameless || isSum(row, header)) collector.passOver(row.line, words);
    else {
      readFigure(collector, row, header);
      const cell = cellIn(row, header, "force");
      if (!isFilled(cell)) continue;
      force ??= textOf(cell);
      if (force === textOf(cell)) collector.name = force;
      else collector.fault(row.line, `${quoted(textOf(cell))} is a second force. Import one at a time.`);
    }
  }
}
