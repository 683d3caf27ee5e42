import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_BYTES } from "../../../../src/base/files/read";
import { readWarband } from "../../../../src/might/files/lists/read";
import { outcome, reading, sample, workbook } from "./reading";

const TEMPLES = ["plain.csv", "spreadsheet.csv", "unicode-text.txt", "sentence.txt", "list.txt"];
const HEADER = ["Name", "Class", "Might"];

test.each(TEMPLES)("%s is the Dragon Temple", async (name) => {
  expect((await outcome(sample(name))).replace("Héro", "Hero").replace("龍", "Dragon")).toBe(
    "1 Hero/monster/16; 1 Dragon/monster/24; 2 Flamer/gunslinger/11; 2 Tigerman/warrior/10; 3 Disciple/warrior/6",
  );
});

test.each([
  ["half-might.csv", /^line 2: .*whole number.*6\.5/],
  ["huge-count.txt", /^line 1: .*limit of 200/],
  ["no-might.txt", /^line 2: .*no Might/],
  ["unknown-class.csv", /^line 3: “Bowman” is not a class/],
])("%s is refused with its line and cause", async (name, message) => {
  expect(await outcome(sample(`refused/${name}`))).toMatch(message);
});

test.each([
  "```csv\nName,Class,Might\nZoë’s,Soldier.,6E+00\n```\n",
  "sep=;\rMIGHT;Type;Model\r6,00;soldiers;Zoë’s",
  'name, class, might\r\n"Zoë’s", "Soldier", "6"\n',
  "| Name | Class | Might |\n|---|:-:|--|\n| Zoë’s | Soldier | 6 |",
  "#,Name,Class,Might (each),Points\n1,Zoë’s,Soldier,M6,99\n,Total,,,99",
  "Name,Class,Might,Qty\nZoë’s,Soldier,6,\nName,Class,Might,Qty\nSpare,Mech,9,0",
  Buffer.from("Name,Class,Might\nZo\xEB\x92s,Soldier,6", "latin1"),
  Buffer.from("Name\tClass\tMight\nZoë’s\tSoldier\t6", "utf16le").swap16(),
  workbook({ Cover: [["My army"]], List: [["Temple"], [], HEADER, ["Zoë’s", "Soldier", 6]] }),
  workbook({ List: [["Zoë’s", "Soldier", 6]] }),
])("table %# is one Soldier", async (contents) => {
  expect(await outcome(contents)).toBe("1 Zoë’s/soldier/6");
});

test("a total shows that a column of points is for whole rows", async () => {
  expect(await outcome("Class,Qty,Points\nBeast,2,8\nTotal,2,8")).toBe("2 Beast/beast/4");
});

test("a column, a total and a sheet that are passed over each have a note", async () => {
  const List = [
    [...HEADER, "Paint"],
    ["Hero", "Mech", 9, "red"],
    ["Total", "", 10],
  ];
  expect((await reading(workbook({ List, Other: [["x"]] }))).notes).toEqual([
    { line: null, text: "Read the sheet “List”, and passed over “Other”." },
    { line: 1, text: "Passed over the column “Paint”." },
    { line: 3, text: "Passed over the total, “Total 10”." },
    { line: 3, text: "This says 10 points, but the fighters add up to 9." },
  ]);
});

test.each<[string, string | Uint8Array]>([
  ["line 1: The table has no column headed Might", "Name,Class\nHero,Mech"],
  ["line 1: Two columns", "Name,Class,Might,Might\nHero,Mech,1,2"],
  ["line 4: “Rat” has no class", 'Name,Class,Might\n"Two\nlines",Mech,9\nRat,,'],
  ["line 2: There are more cells", "Name,Class,Might\nHero,Mech,6,5"],
  ["line 2: A cell opens with a quotation mark", 'Name,Class,Might\n"Hero,Mech,6\nRat,Beast,1'],
  ["line 3: “B” is a second warband", "Warband,Class,Might\nA,Mech,6\nB,Mech,6"],
  ["line 202: A count of 1", `Class,Might\n${"Beast,1\n".repeat(201)}`],
  ["line 2001: There are more than 2000 lines", "words\n".repeat(3000)],
  ["line 56: The list is longer than 250000 characters", `${"a, ".repeat(1500)}\n`.repeat(100)],
  ["line 101: More than 100000 cells", `Name,Class,Might\n${`${"a,".repeat(1000)}\n`.repeat(200)}`],
  ["line 6: The Might of “Hero”", workbook({ List: [HEADER, ["Hero", "Mech", 6.5]] }, 5)],
  ["10 MB once unpacked", workbook({ List: [["x".repeat(MAX_BYTES)]] })],
  ["2 million cells", workbook({ List: [HEADER] }, 1_000_000)],
  ["damaged or incomplete", workbook({ List: [HEADER] }).slice(0, 150)],
  ["limit of 10 MB", new Uint8Array(MAX_BYTES + 1)],
  ["This is a PDF", Buffer.from("%PDF-1.7")],
  ["empty", " \n"],
])("refused: %s", async (cause, contents) => {
  expect(await outcome(contents)).toContain(cause);
});

test("damaged samples give sound fighters or a cause, and never throw", async () => {
  const files = [...TEMPLES.map(sample), workbook({ List: [HEADER, ["Hero", "Mech", 9]] })];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n()x019 ')));
  const edits = fc.array(fc.tuple(fc.nat(), byte), { maxLength: 8 });
  const property = fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
    const bytes = Uint8Array.from(file);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    const read = await readWarband(bytes);
    if (!read.ok) expect(read.refusal.problems[0]?.message).toMatch(/\w/);
    else
      expect(read.value.warband.fighters.every(({ might }) => Number.isInteger(might) && might > 0)).toBe(
        true,
      );
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
