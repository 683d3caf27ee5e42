import { isFilled, type Row } from "./lines";

/** The titles that each column may go by, in lower case. The earliest that a sheet has is the one used. */
export type Titles<Column extends string> = Readonly<Record<Column, readonly string[]>>;

export interface Header<Column extends string> {
  readonly row: Row;
  readonly places: Readonly<Partial<Record<Column, number>>>;
}

const MAX_TITLE_LENGTH = 60;

/** "Might (each):" and "**MIGHT**" are both "might". */
export function columnTitle(cell: string): string {
  if (cell.length > MAX_TITLE_LENGTH) return "";
  return cell
    .toLowerCase()
    .replace(/\((?!total)[^()]*\)/g, "")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

function headerAt<Column extends string>(row: Row, titles: Titles<Column>): Header<Column> {
  const found = row.cells.map(columnTitle);
  const places: Partial<Record<Column, number>> = {};
  for (const column of Object.keys(titles) as Column[]) {
    const title = titles[column].find((each) => found.includes(each));
    if (title) places[column] = found.indexOf(title);
  }
  return { row, places };
}

export function breadthOf(header: Header<string> | null): number {
  return header ? Object.keys(header.places).length : 0;
}

/** The first of the rows that name the most columns. It must name two, and hold no bare number among them. */
export function findHeader<Column extends string>(
  rows: readonly Row[],
  titles: Titles<Column>,
): Header<Column> | null {
  let best: Header<Column> | null = null;
  for (const row of rows) {
    if (row.cells.filter(isFilled).length < 2) continue;
    const header = headerAt(row, titles);
    const table = row.cells.slice(
      0,
      Math.max(...Object.values<number | undefined>(header.places).map(Number)),
    );
    const hasNumber = (breadthOf(header) > 2 ? table : row.cells).some((cell) => /^\d+$/.test(cell.trim()));
    if (!hasNumber && breadthOf(header) > Math.max(1, breadthOf(best))) best = header;
  }
  return best;
}
