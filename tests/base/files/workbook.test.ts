import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readWorkbook } from "../../../src/base/files/lists/workbook";

/** All saved by LibreOffice. */
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url));

async function outcome(bytes: Uint8Array) {
  const read = await readWorkbook(bytes);
  if (!read.ok) return read.refusal.problems[0]?.message;
  return read.value.flatMap(({ name, rows }) =>
    rows.map(({ line, cells }) => `${name} ${line}: ${cells.join().replace(/,+$/, "")}`),
  );
}

function edited(name: string, path: string, edit: (xml: string) => string) {
  const parts = unzipSync(sample(name));
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]!))) });
}

test.each(["merged.ods", "merged.xlsx"])("%s repeats merged cells, but never a member", async (name) => {
  expect(await outcome(sample(name))).toEqual([
    "Notes 1: Paint them",
    "List 1: Fen Folk",
    "List 2: Class,Name,Might,Count,Gear",
    "List 3: Warrior,Fen Spear,8,3",
    "List 4: Warrior,Zoë,8,1",
    "List 6: Monster,Old Mossback,30,1,club",
    "List 7: ,,,,net",
  ]);
});

test("the empty last row that a deletion leaves is not counted", async () => {
  expect(await outcome(sample("row-deleted.xlsx"))).toEqual([
    expect.stringContaining("1: Name,Class,Might"),
    expect.stringContaining(",30,1,"),
  ]);
});

const repeated = (what: string, times: number) =>
  edited("merged.ods", "content.xml", (xml) =>
    xml.replaceAll(
      /<table:table-row table:style-name="\w+">/g,
      `<table:table-row table:number-rows-repeated="${what === "rows" ? times : 1}">` +
        `<table:table-cell table:number-columns-repeated="${what === "columns" ? times : 1}"/>`,
    ),
  );

test.each<[string, Uint8Array]>([
  ["2 million cells", repeated("rows", 1_000_000)],
  ["2 million cells", repeated("columns", 1_000_000)],
  ["more than 2000 lines", repeated("rows", 3000)],
  ["damaged or incomplete", edited("merged.ods", "content.xml", (xml) => xml.slice(0, -2000))],
  ["damaged or incomplete", sample("merged.ods").subarray(0, 3000)],
  ["not a workbook", edited("merged.ods", "mimetype", (type) => type.replace("spreadsheet", "text"))],
])("refused: %s", async (cause, bytes) => {
  expect(await outcome(bytes)).toContain(cause);
});
