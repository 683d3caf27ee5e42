import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { ok, type Result } from "../../core/result";
import { MAX_BYTES, tooLarge } from "../read";
import { isFilled, MAX_ROWS, tooManyRows, unreadable, type Row, type Unreadable } from "./lines";

interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

type Parts = Record<string, Uint8Array>;

/** Small, because a piece may unpack to a thousand times its size before it can be counted. */
const PIECE = 4096;
const MAX_CELLS = 2_000_000;

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The XML in the archive, or null past the limit. The sizes that an archive declares are not trusted. */
function unpacked(bytes: Uint8Array): Parts | null {
  const parts: Parts = {};
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
      if (isLast) parts[file.name] = joined(pieces);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size > MAX_BYTES) return null;
  }
  return parts;
}

/** The library fills in every cell up to the furthest, so one far-off cell could exhaust the memory. */
function cellsSpanned(part: Uint8Array): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", digits] of strFromU8(part, true).matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The sheets that hold anything. A row's line is its number in the spreadsheet. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<readonly Sheet[], Unreadable>> {
  try {
    const parts = unpacked(bytes);
    if (!parts) return unreadable(null, `${tooLarge().refusal.message.slice(0, -1)} once unpacked.`);
    if (!("xl/workbook.xml" in parts))
      return unreadable(
        null,
        "This is an archive or document, but not an .xlsx workbook. Save it as .xlsx or CSV.",
      );
    if (Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MAX_CELLS)
      return unreadable(null, "The workbook spans over 2 million cells. Copy the table to a new workbook.");

    // Packed again, so that the library sees only what was measured.
    const workbook = await readXlsxFile(zipSync(parts, { level: 0 }).slice().buffer, { trim: false });
    const sheets = workbook.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => String(cell ?? "")) }))
        .filter(({ cells }) => cells.some(isFilled)),
    }));
    const excess = sheets.map(({ rows }) => rows[MAX_ROWS]).find((row) => row !== undefined);
    return excess ? tooManyRows(excess.line) : ok(sheets.filter(({ rows }) => rows.length > 0));
  } catch {
    return unreadable(null, "The workbook is damaged or incomplete. Save it again, as .xlsx or CSV.");
  }
}
