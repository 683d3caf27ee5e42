import { strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { groupsOf } from "../../../../src/might/files/lists/groups";
import { readWarband } from "../../../../src/might/files/lists/read";

export function sample(name: string) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url));
}

export async function reading(contents: string | Uint8Array) {
  const read = await readWarband(contents);
  if (!read.ok) throw new Error(`${JSON.stringify(read.refusal)} in ${String(contents)}`);
  return read.value;
}

/** The fighters as "2 Flamer/gunslinger/11; …", or the problems as "line 3: …". */
export async function outcome(contents: string | Uint8Array) {
  const read = await readWarband(contents);
  if (!read.ok)
    return read.refusal.problems.map(({ line, message }) => `line ${line}: ${message}`).join("\n");
  return groupsOf(read.value.warband)
    .map(({ count, fighter }) => `${count} ${fighter.name}/${fighter.class}/${fighter.might}`)
    .join("; ");
}

export function workbook(sheets: Record<string, (string | number)[][]>, firstRow = 1) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (value: string | number, at: string) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], index: number) =>
    `<row r="${index + firstRow}">${cells.map((value, at) => cell(value, `${"ABCDEFG"[at]}${index + firstRow}`)).join("")}</row>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/s${at}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
