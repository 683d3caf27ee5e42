import { withoutOverrides } from "../../words/shown-name";

/** What a spreadsheet would run as a formula, or a reader would trim away. */
function needsGuard(text: string): boolean {
  return /^'*(?:$|[=+\-@＝＋－＠\s])|\s$/.test(text);
}

export type DecimalMark = "." | ",";

function written(cell: string | number | null, mark: DecimalMark): string {
  if (typeof cell !== "string") return String(cell ?? "").replace(".", mark);
  const safe = withoutOverrides(cell);
  const text = needsGuard(safe) ? `'${safe}` : safe;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV that Excel opens as Unicode, and in which no cell is a formula. Null is an empty cell. */
export function writeCsv(
  rows: readonly (readonly (string | number | null)[])[],
  mark: DecimalMark = ".",
): string {
  // Spreadsheets that write a decimal comma expect semicolons between cells.
  const between = mark === "," ? ";" : ",";
  return `\uFEFF${rows.map((row) => `${row.map((cell) => written(cell, mark)).join(between)}\r\n`).join("")}`;
}

/** A cell's text: exactly what `writeCsv` was given if it guarded the cell, and otherwise trimmed. */
export function textOf(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell.trim();
}

/** Allows "24,0", "24.00" and "2.4E+01", but not "1,000", which is one in some countries and a thousand in others. */
export function wholeNumber(text: string): number | null {
  if (/^\d(?:[.,]\d{1,9})?e\+?0?\d$/i.test(text)) {
    const value = Number(text.replace(",", "."));
    return Number.isInteger(value) ? value : null;
  }
  const digits = /^['+]?(\d{1,15})(?:[.,](?:0{1,2}|0{4,}))?$/.exec(text.normalize("NFKC").trim())?.[1];
  return digits === undefined ? null : Number(digits);
}
