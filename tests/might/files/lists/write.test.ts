import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { COLOUR_NAMES } from "../../../../src/base/core/colours";
import { writeItem } from "../../../../src/base/files/items";
import { WARBAND_FORMAT } from "../../../../src/might/files/items";
import { readWarbandCode, warbandCode } from "../../../../src/might/files/lists/link";
import { warbandCsv, warbandText } from "../../../../src/might/files/lists/write";
import { CLASS_NAMES } from "../../../../src/might/rules/classes";
import { TRAITS } from "../../../../src/might/rules/traits";
import type { Warband } from "../../../../src/might/rules/warband";
import { reading } from "./reading";

const AWKWARD = [
  ..."\"',;|\t\n\r\\=+-@()[]“” \u00a0\u2028🐉龍7",
  ..."Total,Monster,Soldiers,M6,2x,two,and,with,a,Name,Class,Might,each,Hero,<b>,**,__,sep=,pts".split(","),
];
const name = fc.oneof(
  fc.string(),
  fc
    .tuple(fc.array(fc.constantFrom(...AWKWARD), { maxLength: 5 }), fc.constantFrom("", " "))
    .map(([parts, gap]) => parts.join(gap)),
);
const fighter = fc.record(
  {
    name,
    class: fc.constantFrom(...CLASS_NAMES),
    might: fc.integer({ min: 1, max: 120 }),
    icon: fc.constantFrom("ninja-head", "mecha-head", "3d-meeple"),
  },
  { requiredKeys: ["name", "class", "might"] },
);
const warbands = fc.record(
  {
    name,
    fighters: fc.array(fighter, { minLength: 1, maxLength: 4 }).map((some) => [some[0], ...some]),
    colour: fc.constantFrom(...COLOUR_NAMES),
    trait: fc.constantFrom(...TRAITS),
  },
  { requiredKeys: ["name", "fighters"] },
);

test.each<[string, (warband: Warband) => string]>([
  ["CSV", warbandCsv],
  ["a typed list", warbandText],
  ["a link", (warband) => `http://127.0.0.1:4724/#/shared/${warbandCode(warband)}`],
  ["JSON", (warband) => writeItem(WARBAND_FORMAT, warband)],
])("any warband comes back from %s", async (kind, write) => {
  const property = fc.asyncProperty(warbands, async (warband) => {
    expect(await reading(Buffer.from(write(warband)))).toEqual({ warband, kind, notes: expect.any(Array) });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("no cell of the CSV is a formula", () => {
  const property = fc.property(warbands, (warband) => {
    const cells = Papa.parse<string[]>(warbandCsv(warband), { delimiter: ",", newline: "\r\n" }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a version 1 link opens, and one that is cut short, later or overfull says so", () => {
  const code = "1-WyJBIixudWxsLG51bGwsW1sxLCJCIiwibWVjaCIsOSxudWxsXV1d";
  const fighters = [{ name: "B", class: "mech", might: 9 }] as const;
  expect(readWarbandCode(code)).toEqual({ ok: true, value: { name: "A", fighters } });
  expect(warbandCode({ name: "A", fighters: [{ ...fighters[0], photo: "data:" }] })).toBe(code);
  const overfull = warbandCode({ name: "A", fighters: Array(201).fill(fighters[0]) });
  const refusals = [code.slice(0, -4), `2${code.slice(1)}`, overfull, "hello"].map(readWarbandCode);
  expect(refusals.map((read) => !read.ok && read.refusal.code)).toEqual([
    "damaged",
    "later-version",
    "too-large",
    "wrong-kind",
  ]);
});
