import { ok, type Result } from "../../core/result";
import type { Warband } from "../../rules/might/warband";
import { readItem } from "../library/items";
import { quoted, type Problem } from "../problem";
import { isTooLarge, type Contents } from "../read";
import { findSeparator, readRows } from "../table/csv";
import { decode, opensWith } from "../table/decode";
import { findHeader } from "../table/header";
import { isFilled, unreadable, type Row, type Unreadable } from "../table/lines";
import { readWarbandCode } from "./link";
import { readList } from "./list";
import { Muster, type Reading } from "./muster";
import { readTable, TITLES } from "./table";

export type { Reading, Unreadable };

type Read = Result<Reading, Unreadable>;

function nameFrom(fileName: string): string {
  const stem = fileName
    .replace(/\.\w{1,4}$/, "")
    .replaceAll("_", " ")
    .trim();
  return stem || "Imported warband";
}

function whole(read: Result<Warband, Problem>, kind: string): Read {
  return read.ok ? ok({ warband: read.value, kind, notes: [] }) : unreadable(null, read.refusal.message);
}

/** Rows without a header are read as a list, each on its own line. */
function readSheet(muster: Muster, rows: readonly Row[]): void {
  const header = findHeader(rows, TITLES);
  if (header) {
    readTable(muster, rows, header);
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
  readList(muster, lines.join(""));
}

async function fromWorkbook(bytes: Uint8Array, name: string): Promise<Read> {
  const { readWorkbook } = await import("../table/xlsx");
  const sheets = await readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const sheet = sheets.value.find(({ rows }) => findHeader(rows, TITLES)) ?? sheets.value[0];
  if (!sheet) return unreadable(null, "The workbook is empty.");
  const muster = new Muster();
  for (const other of sheets.value.filter((each) => each !== sheet))
    muster.note(null, `Read the sheet ${quoted(sheet.name)}, and passed over ${quoted(other.name)}.`);
  readSheet(muster, sheet.rows);
  return muster.finish("an Excel workbook", name);
}

/** Reads a warband in any form that players bring. The file's name serves if the warband gives none. */
export async function readWarband(contents: Contents, fileName = ""): Promise<Read> {
  if (typeof contents !== "string" && !isTooLarge(contents) && opensWith(contents, "PK\x03\x04"))
    return fromWorkbook(contents, nameFrom(fileName));
  const decoded = decode(contents);
  if (!decoded.ok) return decoded;
  const { notes } = decoded.value;
  // A fenced block from a chat or a forum. Its lines keep their numbers.
  const text = decoded.value.text.replace(/^```\w*(?=\r?\n)|(?<=\n)```(?=\s{0,9}$)/g, "");
  const trimmed = text.trim();
  if (/^(?:\{\s*["}]|\[\s*\{)/.test(trimmed)) return whole(readItem("warband", text), "JSON");
  const code = /^(?:(?:https?|file):\S{0,2000})?#\/shared\/(\S*)$/.exec(trimmed)?.[1];
  if (code !== undefined) return whole(readWarbandCode(code), "a link");

  const muster = new Muster();
  for (const note of notes) muster.note(note.line, note.text);
  // A list that we wrote may have anything in its names, headings included.
  const separator =
    /^\d+ x .* M\d+\)/m.test(text.slice(0, 5000)) && trimmed.startsWith("Warband: ")
      ? null
      : findSeparator(text, TITLES);
  if (separator) {
    const rows = readRows(text, separator);
    if (!rows.ok) return rows;
    readSheet(muster, rows.value);
  } else readList(muster, text);
  return muster.finish(separator?.kind ?? "a typed list", nameFrom(fileName));
}
