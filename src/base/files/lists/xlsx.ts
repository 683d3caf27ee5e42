import { mapValues, sum } from "es-toolkit";
import readXlsxFile from "read-excel-file/universal";
import { repacked, textIn, type Parts } from "./archive";
import { MAX_CELLS, type Merge, type Spreadsheet } from "./spreadsheet";

/** Cells and rows that hold only a format. LibreOffice writes one as row 1048576 when a row is deleted. */
const EMPTY_CELL = /<c\s[^<>]*(?:\/>|><\/c>)/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|>\s*<\/row>)/g;

function withoutBlanks(xml: string): string {
  // Without a reference, only its place among the others says where a cell or a row is.
  if (/<(?:c|row)(?=[\s/>])(?![^<>]*\sr=)/.test(xml)) return xml;
  return xml
    .replace(/<dimension\s[^<>]*\/>/, "")
    .replace(EMPTY_CELL, "")
    .replace(EMPTY_ROW, "");
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellsSpanned(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

/** The library does not report merged cells. `place` is the sheet's place in the workbook. */
function mergesIn(parts: Parts, place: number): Merge[] {
  const id = [...textIn(parts, "xl/workbook.xml").matchAll(/<sheet\s[^<>]*?:id=("[^"]*")/g)][place]?.[1];
  const relations = textIn(parts, "xl/_rels/workbook.xml.rels").split("<");
  const target = /Target="(?:\/xl\/)?([^"]*)"/.exec(
    relations.find((tag) => tag.includes(`Id=${id ?? '""'}`)) ?? "",
  );
  const ranges = textIn(parts, `xl/${target?.[1] ?? ""}`).matchAll(
    /<mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g,
  );
  return Array.from(ranges, ([, letters = "", first, last]) => ({
    startRow: Number(first) - 1,
    startCol: columnNumber(letters) - 1,
    endRow: Number(last) - 1,
  }));
}

/** Null if the sheets span too many cells. */
export async function readXlsx(parts: Parts): Promise<Spreadsheet[] | null> {
  const texts = mapValues(parts, (_, path) => withoutBlanks(textIn(parts, path)));
  if (sum(Object.values(texts).map(cellsSpanned)) > MAX_CELLS) return null;
  const sheets = await readXlsxFile(repacked(parts, texts), { trim: false });
  return sheets.map(({ sheet, data }, place) => ({
    name: sheet,
    rows: data,
    merges: mergesIn(parts, place),
  }));
}
