import { quoted } from "../problem";
import { textOf } from "./cells";
import { isTotal } from "./counts";
import { columnTitle, type Header } from "./header";
import { isFilled, type Row } from "./lines";
import { FURNITURE } from "./posts";

/** These head a count in some sheets, and the rows' numbers in others. */
const NUMBERS = ["number", "no", "num", "#", "n"];

export const NAME_TITLES =
  "name,fighter name,figure name,model name,unit name,fighter,model,miniature,mini,figure,character,unit,names,fighters".split(
    ",",
  );
export const COUNT_TITLES = [
  ..."count,qty,quantity,amount,how many,copies,models,number of models,x".split(","),
  ...NUMBERS,
];

/** A lone cell that is plainly not a name. */
export const REMARK =
  /^(?:#|\/\/|(?:notes?|source|exported|generated|updated|basic|special|rare)\b)|[:.]$|^(?:\S+ ){5}/i;

export function cellIn<Column extends string>(
  row: Row,
  { places }: Header<Column>,
  column: NoInfer<Column>,
): string {
  const place: number = places[column] ?? -1;
  return row.cells[place] ?? "";
}

export function wordsOf(row: Row): string {
  return row.cells.filter(isFilled).map(textOf).join(" ");
}

/** Whether a row is only the rule under the header of a typed sheet. */
export function isRule(row: Row): boolean {
  return /^[\s:=+-]+$/.test(wordsOf(row));
}

export function isRemark(cell: string): boolean {
  return REMARK.test(cell) || FURNITURE.test(cell) || /[!?]$/.test(cell);
}

/** What makes a row's cells unsafe to read. */
export function faultIn(row: Row, { row: { cells }, places }: Header<string>): string {
  const titles = cells.map(columnTitle);
  const twice = Object.values(places).find(
    (place) => titles.lastIndexOf(titles[place ?? -1] ?? "") !== place,
  );
  if (twice !== undefined)
    return `Two columns are headed ${quoted(titles[twice] ?? "")}. Rename or remove one.`;
  const extra = row.cells.slice(cells.length).find(isFilled);
  if (extra === undefined || isTotal(extra)) return "";
  return `There are more cells than headings, from ${quoted(extra)}. Put quotation marks round a cell that holds the separator.`;
}

/** Notes the columns that are not read. False if one that is read has a twin. */
export function checkColumns(
  collector: Readonly<Record<"note" | "fault", (line: number, text: string) => void>>,
  { row, places }: Header<string>,
  body: readonly Row[],
): boolean {
  const titles = row.cells.map(columnTitle);
  const used = Object.values(places);
  const twice = titles.find((title, place) => used.includes(place) && titles.lastIndexOf(title) !== place);
  if (twice) {
    collector.fault(row.line, `Two columns are headed ${quoted(twice)}. Rename or remove one.`);
    return false;
  }
  row.cells.forEach((cell, place) => {
    if (used.includes(place)) return;
    if (isFilled(cell)) collector.note(row.line, `Passed over the column ${quoted(cell.trim())}.`);
    else if (body.some(({ cells }) => isFilled(cells[place] ?? "")))
      collector.note(row.line, `Passed over column ${place + 1}, which has no heading.`);
  });
  return true;
}
