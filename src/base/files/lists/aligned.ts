import { findHeader, type Titles } from "./header";
import type { SourceLine } from "./lines";

const CELL = /\S+(?:[^\S\t]\S+)*/g;

/** Lines cut into cells, if they have a header whose columns are lined up with spaces. */
export function alignedLines(lines: readonly SourceLine[], titles: Titles<string>): SourceLine[] | null {
  const cut = lines.map((each) => ({ ...each, cells: each.text.match(CELL) ?? [] }));
  const header = findHeader(cut, titles);
  const top = cut.find((each) => each === header?.row);
  if (!top) return null;
  const ends = [...top.text.matchAll(CELL)].map(({ 0: title, index }) => index + title.length);
  return cut.map((each) => {
    if (each.line < top.line || each.cells.length >= ends.length) return each;
    // A short row has empty cells, and only the places of the others tell which.
    const cells: string[] = [];
    for (const { 0: cell, index } of each.text.matchAll(CELL)) {
      while (index > (ends[cells.length] ?? Infinity)) cells.push("");
      cells.push(cell);
    }
    return { ...each, cells };
  });
}
