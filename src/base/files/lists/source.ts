// Turns whatever a player brings into numbered lines with cells, and hands them to the reader of one kind of list.
import { ok, type Refused, type Result } from "../../core/result";
import { quoted, type Problem } from "../problem";
import { isTooLarge, unfenced, type Contents } from "../read";
import { alignedLines } from "./aligned";
import { findSeparator, readRows } from "./csv";
import { decode, opensWith } from "./decode";
import type { Draft } from "./draft";
import { findHeader, type Header, type Titles } from "./header";
import {
  isFilled,
  LINE_END,
  MAX_ROWS,
  tooManyRows,
  unreadable,
  type ReadingNotes,
  type SourceLine,
  type Unreadable,
} from "./lines";
import { linksIn, type Link } from "./link";
import { MAX_LINE_LENGTH, MAX_LIST_LENGTH } from "./typed";

export interface Source<Column extends string> extends ReadingNotes {
  /** Those that are not blank. A gap in their numbers is a blank line. */
  readonly lines: readonly SourceLine[];
  /** Its row is one of the lines. Null if they are not a table with headings. */
  readonly header: Header<Column> | null;
}

export interface ListReader<Entry, Value, Column extends string> {
  readonly titles: Titles<Column>;
  readonly json: (text: string) => Result<Value, Problem>;
  /** `route` is the part of a link between "#/" and its code. */
  readonly link?: { readonly route: string; readonly read: (code: string) => Result<Value, Problem> };
  /** A list that we wrote may have anything in its names, headings included. */
  readonly isOwnList?: (opening: string) => boolean;
  /** The draft's notes should include the source's. */
  readonly draft: (source: Source<Column>) => Draft<Entry, Value>;
}

type Lines = Result<ReadingNotes & { readonly lines: readonly SourceLine[] }, Unreadable>;

export function nameFrom(fileName: string): string {
  return fileName
    .replace(/\.\w{1,4}$/, "")
    .replaceAll("_", " ")
    .trim();
}

function whole<Entry, Value>(
  read: Result<Value, Problem>,
  kind: string,
): Result<Draft<Entry, Value>, Unreadable> {
  if (!read.ok) return unreadable(null, read.refusal.message);
  const built = { value: read.value, notes: [], problems: [] };
  return ok({ kind, lines: [], problemIn: () => null, build: () => built });
}

const LINK_BESIDE = {
  line: null,
  text: "Read the list, and not the link beside it. To open that, paste it alone.",
};

/** Whether there is a list here apart from the words round a link. */
function standsAlone<Entry>({ kind, lines, problemIn }: Draft<Entry, unknown>): boolean {
  return lines.some(
    ({ text, entries }) =>
      entries.some((entry) => problemIn(entry) === null) &&
      (kind !== "a typed list" || linksIn(text).length === 0),
  );
}

function linked<Entry, Value>(
  own: ListReader<Entry, Value, string>["link"],
  links: readonly Link[],
): Result<Draft<Entry, Value>, Unreadable> {
  const [link, second] = links.filter(({ route }) => route === own?.route);
  if (second) return unreadable(null, "There are several links here. Paste one at a time.");
  if (own && link) return whole(own.read(link.code), "a link");
  if (links[0]?.route === "shared-rules")
    return unreadable(null, "This link holds house rules. Open it, or import it on their shelf.");
  const held = links[0]?.route === "shared" ? "a Might & Fate warband" : "a grid force";
  const owner = own ? `the other game: it holds ${held}` : "a warband or a force";
  return unreadable(null, `This link is for ${owner}. Open it, or import it on its own shelf.`);
}

async function workbookLines(bytes: Uint8Array, titles: Titles<string>): Promise<Lines> {
  const { readWorkbook } = await import("./workbook");
  const sheets = await readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const sheet = sheets.value.find(({ rows }) => findHeader(rows, titles)) ?? sheets.value[0];
  if (!sheet) return unreadable(null, "The workbook is empty.");
  return ok({
    kind: "a workbook",
    lines: sheet.rows.map((row) => ({
      ...row,
      text: row.cells
        .filter(isFilled)
        .join("\t")
        .replace(/[\r\n]/g, " "),
    })),
    notes: sheets.value
      .filter((each) => each !== sheet)
      .map(({ name }) => ({
        line: null,
        text: `Read the sheet ${quoted(sheet.name)}, and passed over ${quoted(name)}.`,
      })),
  });
}

/** Typed lines cost far more to read than a table's cells, so they have limits of their own. */
function excessIn(lines: readonly SourceLine[]): Refused<Unreadable> | null {
  let length = 0;
  for (const { line, text } of lines) {
    length += text.length;
    if (text.length > MAX_LINE_LENGTH)
      return unreadable(line, `The line is longer than ${MAX_LINE_LENGTH} characters, which is the limit.`);
    if (length > MAX_LIST_LENGTH)
      return unreadable(line, `The list is longer than ${MAX_LIST_LENGTH} characters, which is the limit.`);
  }
  return null;
}

/** A table that is drawn with box characters, as if it were typed with bars and dashes. */
function unboxed(text: string): string {
  return text.replace(/^ {0,40}[\u2500-\u257F].{0,1000}[\u2500-\u257F] {0,40}$/gm, (line) =>
    line.replace(/[│┃║]/g, "|").replace(/[\u2500-\u257F]/g, "-"),
  );
}

function textLines(text: string, titles: Titles<string> | null): Lines {
  const separator = titles && findSeparator(text, titles);
  if (separator) {
    const rows = readRows(text, separator);
    if (!rows.ok) return rows;
    // As a table counts its lines.
    const own = text.split(/\r\n?|\n/);
    const lines = rows.value.map((row) => ({ ...row, text: own[row.line - 1] ?? "" }));
    return ok({ kind: separator.kind, lines, notes: [] });
  }
  const lines: SourceLine[] = [];
  for (const [index, each] of text.split(LINE_END).entries())
    if (isFilled(each) && lines.push({ line: index + 1, text: each, cells: [each] }) > MAX_ROWS)
      return tooManyRows(index + 1);
  const excess = excessIn(lines);
  if (excess) return excess;
  const aligned = titles && alignedLines(lines, titles);
  return ok({ kind: aligned ? "a typed table" : "a typed list", lines: aligned ?? lines, notes: [] });
}

/** Tells the form of the contents from the contents alone. Refuses only what can't be shown as lines. */
export async function draftList<Entry, Value, Column extends string>(
  reader: ListReader<Entry, Value, Column>,
  contents: Contents,
): Promise<Result<Draft<Entry, Value>, Unreadable>> {
  const drafted = (read: Lines, notes: ReadingNotes["notes"]): Result<Draft<Entry, Value>, Unreadable> => {
    if (!read.ok) return read;
    const header = findHeader(read.value.lines, reader.titles);
    const excess = header ? null : excessIn(read.value.lines);
    return excess ?? ok(reader.draft({ ...read.value, header, notes: [...notes, ...read.value.notes] }));
  };
  if (typeof contents !== "string" && !isTooLarge(contents) && opensWith(contents, "PK\x03\x04"))
    return drafted(await workbookLines(contents, reader.titles), []);
  const decoded = decode(contents);
  if (!decoded.ok) return decoded;
  const text = unfenced(decoded.value.text);
  const trimmed = text.trim();
  if (/^(?:\{\s*["}]|\[\s*\{)/.test(trimmed)) return whole(reader.json(text), "JSON");
  const isOwn = reader.isOwnList?.(trimmed.slice(0, 5000));
  const lines = textLines(unboxed(text), isOwn ? null : reader.titles);
  const links = linksIn(text);
  if (links.length === 0) return drafted(lines, decoded.value.notes);
  // A link under a list may be a signature's, so the list comes first.
  const list = drafted(lines, [...decoded.value.notes, LINK_BESIDE]);
  return list.ok && (isOwn || standsAlone(list.value)) ? list : linked(reader.link, links);
}
