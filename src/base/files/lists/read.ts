import type { Result } from "../../core/result";
import { quoted, type Problem } from "../problem";
import { isTooLarge, unfenced, type Contents } from "../read";
import type { Collector } from "./collector";
import { findSeparator, readRows } from "./csv";
import { decode, opensWith } from "./decode";
import { findHeader, type Header, type Titles } from "./header";
import { isFilled, unreadable, type Row, type Unreadable } from "./lines";

/** What one kind of item brings to the reading of one file. `kind` is what the input was taken for. */
interface Reader<T, Column extends string> {
  readonly collector: Collector;
  readonly titles: Titles<Column>;
  readonly json: (text: string) => Result<T, Problem>;
  /** `route` is the part of a link between "#/" and its code. */
  readonly link?: { readonly route: string; readonly read: (code: string) => Result<T, Problem> };
  /** A list that we wrote may have anything in its names, headings included. */
  readonly isOwnList?: (opening: string) => boolean;
  readonly fromRows: (rows: readonly Row[], header: Header<Column>) => void;
  readonly list?: (text: string) => void;
  readonly finish: (kind: string) => Result<T, Unreadable>;
}

export function nameFrom(fileName: string): string {
  return fileName
    .replace(/\.\w{1,4}$/, "")
    .replaceAll("_", " ")
    .trim();
}

function whole<T>(read: Result<T, Problem>): Result<T, Unreadable> {
  return read.ok ? read : unreadable(null, read.refusal.message);
}

/** Rows without a header are read as a list, each on its own line. */
function readSheet<T, Column extends string>(reader: Reader<T, Column>, rows: readonly Row[]): void {
  const header = findHeader(rows, reader.titles);
  if (header) {
    reader.fromRows(rows, header);
    return;
  }
  const lines = rows.map(({ line, cells }, index) => {
    const gap = "\n".repeat(line - (rows[index - 1]?.line ?? 1));
    return (
      gap +
      cells
        .filter(isFilled)
        .join("\t")
        .replace(/[\r\n]/g, " ")
    );
  });
  reader.list?.(lines.join(""));
}

async function fromWorkbook<T, Column extends string>(
  reader: Reader<T, Column>,
  bytes: Uint8Array,
): Promise<Result<T, Unreadable>> {
  const { readWorkbook } = await import("./workbook");
  const sheets = await readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const sheet = sheets.value.find(({ rows }) => findHeader(rows, reader.titles)) ?? sheets.value[0];
  if (!sheet) return unreadable(null, "The workbook is empty.");
  for (const other of sheets.value.filter((each) => each !== sheet))
    reader.collector.note(
      null,
      `Read the sheet ${quoted(sheet.name)}, and passed over ${quoted(other.name)}.`,
    );
  readSheet(reader, sheet.rows);
  return reader.finish("an Excel workbook");
}

/** Tells the form of the contents from the contents alone, and hands them to that part of the reader. */
export async function readAnyForm<T, Column extends string>(
  reader: Reader<T, Column>,
  contents: Contents,
): Promise<Result<T, Unreadable>> {
  if (typeof contents !== "string" && !isTooLarge(contents) && opensWith(contents, "PK\x03\x04"))
    return fromWorkbook(reader, contents);
  const decoded = decode(contents);
  if (!decoded.ok) return decoded;
  const text = unfenced(decoded.value.text);
  const trimmed = text.trim();
  if (/^(?:\{\s*["}]|\[\s*\{)/.test(trimmed)) return whole(reader.json(text));
  const [, route, code = ""] =
    /^(?:(?:https?|file):\S{0,2000})?#\/(shared[a-z-]*)\/(\S*)$/.exec(trimmed) ?? [];
  if (route) {
    if (route === reader.link?.route) return whole(reader.link.read(code));
    const owner = reader.link ? "the other game" : "a warband or a force";
    return unreadable(null, `This link is for ${owner}. Open it, or import it on its own shelf.`);
  }

  for (const note of decoded.value.notes) reader.collector.note(note.line, note.text);
  const separator = reader.isOwnList?.(trimmed.slice(0, 5000)) ? null : findSeparator(text, reader.titles);
  if (separator) {
    const rows = readRows(text, separator);
    if (!rows.ok) return rows;
    readSheet(reader, rows.value);
  } else reader.list?.(text);
  return reader.finish(separator?.kind ?? "a typed list");
}
