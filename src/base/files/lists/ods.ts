import { sumBy } from "es-toolkit";
import { readOds as read } from "hucre/ods";
import { repacked, textIn, type Parts } from "./archive";
import { MAX_CELLS, type Spreadsheet } from "./spreadsheet";

/** The library misses the rows inside these: headings that repeat in print, and rows that fold away. */
const ROW_GROUP = /<\/?table:table-(?:header-rows|row-group|rows)(?:\s[^<>]*)?>/g;
/** With a format, the million empty rows under a table would count as cells. */
const FORMAT = /\stable:style-name="[^"]*"/g;
const EMPTY_CELL = /^(?:covered-)?table-cell(?![^>]*(?:office:|formula|spanned))[^>]*\/>\s*(?:<\/|$)/;

function repeats(tag: string): number {
  return Math.max(1, Number(/^[^>]*-repeated=["']([^"']*)/.exec(tag)?.[1]) || 1);
}

/** A row or a cell may say that it is repeated any number of times. */
function cellsSpanned(xml: string): number {
  let spanned = 0;
  let emptyRows = 0;
  for (const row of xml.split(/<table:table-row(?=[\s/>])/).slice(1)) {
    const cells = row.split(/<table:(?=(?:covered-)?table-cell[\s/>])/).slice(1);
    const used = cells.slice(0, cells.findLastIndex((cell) => !EMPTY_CELL.test(cell)) + 1);
    if (used.length === 0) emptyRows += repeats(row);
    else {
      spanned += emptyRows + repeats(row) * sumBy(used, repeats);
      emptyRows = 0;
    }
    if (row.includes("</table:table>")) emptyRows = 0;
  }
  return spanned;
}

/** Null if the sheets span too many cells. */
export async function readOds(parts: Parts): Promise<Spreadsheet[] | null> {
  const content = textIn(parts, "content.xml").replace(ROW_GROUP, "").replace(FORMAT, "");
  if (cellsSpanned(content) > MAX_CELLS) return null;
  return (await read(repacked(parts, { "content.xml": content }))).sheets;
}
