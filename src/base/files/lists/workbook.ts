import { attempt, attemptAsync, uniq } from "es-toolkit";
import { ok, type Result } from "../../core/result";
import { tooLarge } from "../read";
import { textIn, unpacked, type Parts } from "./archive";
import { COUNT_TITLES, NAME_TITLES } from "./columns";
import { columnTitle } from "./header";
import { isFilled, MAX_ROWS, tooManyRows, unreadable, type Row, type Unreadable } from "./lines";
import type { Merge, Spreadsheet } from "./spreadsheet";

interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/**
 * Gives each row the cells that are merged down into it, such as a class. A row under a merged name carries
 * on the one above, and a merged count may be the group's: to repeat either would add members.
 */
function unmerged(rows: readonly Row[], merges: readonly Merge[]): Row[] {
  const byLine = new Map(rows.map((row) => [row.line, row]));
  const isHeaded = (column: number, titles: readonly string[]): boolean =>
    rows.slice(0, 20).some(({ cells }) => titles.includes(columnTitle(cells[column] ?? "")));
  const columns = uniq(merges.map(({ startCol }) => startCol));
  const names = new Set(columns.filter((column) => isHeaded(column, NAME_TITLES)));
  const counts = new Set(columns.filter((column) => isHeaded(column, COUNT_TITLES)));
  return rows.map((row) => {
    const over = merges.filter(({ startRow, endRow }) => row.line > startRow + 1 && row.line <= endRow + 1);
    if (over.some(({ startCol }) => names.has(startCol))) return row;
    const cells = [...row.cells];
    for (const { startRow, startCol } of over) {
      const above = byLine.get(startRow + 1)?.cells[startCol];
      if (above !== undefined && !counts.has(startCol)) cells[startCol] = above;
    }
    return { ...row, cells: Array.from(cells, (cell?: string) => cell ?? "") };
  });
}

function filledRows({ rows }: Spreadsheet): Row[] {
  return rows
    .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => String(cell ?? "")) }))
    .filter(({ cells }) => cells.some(isFilled));
}

async function readerOf(parts: Parts): Promise<((parts: Parts) => Promise<Spreadsheet[] | null>) | null> {
  if ("xl/workbook.xml" in parts) return (await import("./xlsx")).readXlsx;
  return textIn(parts, "mimetype").includes("opendocument.spreadsheet")
    ? (await import("./ods")).readOds
    : null;
}

const DAMAGED =
  "The workbook is damaged or incomplete, or has a password. Save it again, as .xlsx, .ods or CSV.";

/** The sheets of an .xlsx or .ods file that hold anything. A row's line is its number in the spreadsheet. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<readonly Sheet[], Unreadable>> {
  const [damage, parts] = attempt(() => unpacked(bytes));
  if (damage) return unreadable(null, DAMAGED);
  if (!parts) return unreadable(null, `${tooLarge().refusal.message.slice(0, -1)} once unpacked.`);
  const read = await readerOf(parts);
  if (!read)
    return unreadable(
      null,
      "This is an archive or document, but not a workbook. Save it as .xlsx, .ods or CSV.",
    );
  const [failure, spreadsheets] = await attemptAsync(() => read(parts));
  if (failure) return unreadable(null, DAMAGED);
  if (!spreadsheets)
    return unreadable(null, "The workbook spans over 2 million cells. Copy the table to a new workbook.");

  const sheets = spreadsheets
    .map((sheet) => ({ ...sheet, rows: filledRows(sheet) }))
    .filter(({ rows }) => rows.length > 0);
  const excess = sheets.map(({ rows }) => rows[MAX_ROWS]).find((row) => row !== undefined);
  if (excess) return tooManyRows(excess.line);
  return ok(sheets.map(({ name, rows, merges = [] }) => ({ name, rows: unmerged(rows, merges) })));
}
