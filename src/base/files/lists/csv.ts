import Papa from "papaparse";
import { ok, type Result } from "../../core/result";
import { breadthOf, findHeader, type Titles } from "./header";
import { isFilled, MAX_ROWS, tooManyRows, unreadable, type Row, type Unreadable } from "./lines";

interface Separator {
  readonly mark: string;
  /** What players call a sheet that uses it. */
  readonly kind: string;
}

const SEPARATORS: readonly Separator[] = [
  { mark: ",", kind: "CSV" },
  { mark: ";", kind: "CSV" },
  { mark: "\t", kind: "TSV" },
  { mark: "|", kind: "a typed table" },
];
const MAX_COLUMNS = 16_384;
const MAX_FILLED_CELLS = 100_000;
/** How far into the text a header is looked for. */
const HEAD = 50_000;

/** Papa Parse wants one kind of line end, and no space before a quote. Quoted cells stay as they are. */
function tidied(text: string, mark: string): string {
  const pattern = new RegExp(`(?<=^|[${mark}\\r\\n]) {0,40}((?:"[^"]*"){1,5000})|\\r\\n?`, "g");
  return text
    .replace(/^"?sep=.?"?[,;\t]*(?=[\r\n])/i, "")
    .replace(pattern, (_, cell?: string) => cell ?? "\n");
}

function parse(source: string, mark: string): { rows: Row[]; failure: Result<never, Unreadable> | null } {
  const text = tidied(source, mark);
  const rows: Row[] = [];
  let failure: Result<never, Unreadable> | null = null;
  let line = 1;
  let filled = 0;
  Papa.parse<string[]>(text, {
    delimiter: mark,
    newline: "\n",
    // Nobody quotes the cells of a typed sheet, so a quotation mark there is part of a name.
    quoteChar: mark === "|" ? "\0" : '"',
    step({ data: cells, errors }, parser) {
      if (errors.length > 0)
        failure = unreadable(line, "A cell opens with a quotation mark, but does not end with one.");
      else if (cells.length > MAX_COLUMNS)
        failure = unreadable(line, `There are more than ${MAX_COLUMNS} columns, which is the limit.`);
      else if ((filled += cells.filter(isFilled).length) > MAX_FILLED_CELLS)
        failure = unreadable(line, `More than ${MAX_FILLED_CELLS} cells hold text, which is the limit.`);
      else if (cells.some(isFilled) && rows.push({ line, cells }) > MAX_ROWS) failure = tooManyRows(line);
      if (failure) parser.abort();
      line += cells.join().split("\n").length;
    },
  });
  return { rows, failure };
}

/** The separator under which the text has the best header, or null if it is not such a sheet. */
export function findSeparator(text: string, titles: Titles<string>): Separator | null {
  // Without quotes, so that a broken one is reported by `readRows` and does not hide the header.
  const head = text.slice(0, HEAD).replaceAll('"', "");
  const breadths = SEPARATORS.map(({ mark }) => breadthOf(findHeader(parse(head, mark).rows, titles)));
  const most = Math.max(...breadths);
  return most === 0 ? null : (SEPARATORS[breadths.indexOf(most)] ?? null);
}

export function readRows(text: string, { mark }: Separator): Result<readonly Row[], Unreadable> {
  const { rows, failure } = parse(text, mark);
  return failure ?? ok(rows);
}
