import fc from "fast-check";
import { expect, test } from "vitest";
import { COLOUR_NAMES } from "../../../src/base/core/colours";
import { readItem, writeItem } from "../../../src/base/files/items";
import { FORCES } from "../../../src/grid/content/forces";
import { forceCode } from "../../../src/grid/files/lists/link";
import { readForce } from "../../../src/grid/files/lists/read";
import { forceCsv, forceText, groupsOf } from "../../../src/grid/files/lists/write";
import { FORCE_FORMAT } from "../../../src/grid/files/setup";
import { forceProblems, STAT_NAMES, type Force } from "../../../src/grid/rules/force";
import { WARBAND_FORMAT } from "../../../src/might/files/items";
import { workbook } from "../../might/files/lists/reading";

async function outcome(contents: string | Uint8Array) {
  const read = await readForce(contents);
  if (!read.ok)
    return read.refusal.problems.map(({ line, message }) => `${line ?? "-"}: ${message}`).join("\n");
  return groupsOf(read.value.force)
    .map(({ member, count }) => `${count} ${member.name} ${STAT_NAMES.map((stat) => member[stat]).join("")}`)
    .join("\n");
}

const STATS = "speed 2, range 1, attack 3, defence 0, life 5";
const HEADER = "Name,Speed,Range,Attack,Defence,Life";

test.each([
  `3 Dark Dwarves: ${STATS}`,
  `- **Three Dark Dwarves** (${STATS}).`,
  `1. Dark Dwarf x3 – ${STATS}`,
  `Dark Dwarf (3): ${STATS}`,
  `Dark Dwarf: ${STATS} x3`,
  "3x Dark Dwarf | HP: 5 | DEF: 0 | ATK: +3 | RNG: 1 | Move: 2",
  "3 Dark Dwarves with 2 speed, 1 range, 3 attack, 0 defense and 5 life",
  "3 Dark Dwarves 2 speed 1 range 3 attack 0 defence 5 life",
  "3 × Dark Dwarf S2 R1 A3 D0 L5",
  "3 Dark Dwarves 2/1/3/0/5",
  `3 Dark Dwarves: ${STATS}`.replaceAll(" ", "\u00A0"),
  "3 Dark Dwarves: speed 2, range 1, attack 3,\ndefence 0, life 5",
  `\u001B[32m3 Dark Dwarves\u001B[0m: ${STATS}`,
  "3,Dark Dwarf,2,1,3,0,5",
  "Name Life Speed Range Attack Defence\n3 Dark Dwarves 5 2 1 3 0",
  `Legion\n\n3 Dark Dwarves\n${STATS}`,
  "Name: 3 Dark Dwarves\n- Speed: 2\n- Range: 1\n- Attack: 3\n- Defence: 0\n- Life: 5",
  "Legion\nQty;HP;Unit;Move;Rng;Atk;Def\n3;5,0;Dark Dwarf;2;1;3;0\n3;15;Total;6;3;9;0",
  "| Figure | S | R | A | D | L | Count |\n|---|---|---|---|---|---|---|\n| Dark Dwarf | 2 | 1 | 3 | 0 | 5 | 3 |",
  "Name\tSpeed\tRange\tAttack\tDefence\tLife\tCount\r\nDark Dwarf\t2\t1\t3\t0\t5\t3",
])("reads %j", async (text) => {
  expect(await outcome(text)).toBe("3 Dark Dwarf 21305");
});

test.each(["R2", "Speed Demon", "Unit 7", "Total War", "X-Wing"])("%s stays a name", async (name) => {
  expect(await outcome(`${name}: ${STATS}`)).toBe(`1 ${name} 21305`);
  expect(await outcome(`${HEADER}\n${name},2,1,3,0,5`)).toBe(`1 ${name} 21305`);
});

test("reads the sheet of a workbook that has the header", async () => {
  const book = workbook({ Notes: [["Paint them"]], List: [HEADER.split(","), ["Ent", 1, 2, 4, 3, 9]] });
  expect(await outcome(book)).toBe("1 Ent 12439");
});

test.each([
  ["Ent: speed 2, range 1, attack 3", /^1: No defence or life is given for “Ent”/],
  [`Ent: ${STATS.replace("2", "2.5")}`, /speed of “Ent” must be a whole number from 0 to 99, not “2.5”/],
  [`Ent: ${STATS.replace("3", "-3")}`, /attack .* not “-3”/],
  [`Ent: ${STATS.replace("3", "2d6")}`, /attack .* not “2d6”/],
  [`Ent: ${STATS.replace("1", "0")}`, /range .* from 1 to 99, not “0”/],
  [`Ent: ${STATS}; Orc: ${STATS}`, /speed is given twice/],
  [`2 Ents x3: ${STATS}`, /two counts/],
  [`Some Ents: ${STATS}`, /count .* not “Some”/],
  [`201 Ents: ${STATS}`, /limit of 200 figures/],
  [`Ent: ${STATS}\n3 Watchers`, /^2: The five stats of “3 Watchers”/],
  [`Ent: ${STATS}\nOrc 1/2/3/4`, /^2: The five stats/],
  [`Ent: ${STATS}\nOrc,1,2,3,4,5,6`, /^2: The five stats/],
  ["Name,Speed,Range\nEnt,1,2", /^2: The table has no column headed attack or defence or life/],
  [`${HEADER}\nEnt,1,2,3,4,100`, /^2: The life .* not “100”/],
  [`${HEADER}\nEnt,1,2,3,4,5\nOrc`, /^3: No speed/],
  [`${HEADER},Force\nEnt,1,2,3,4,5,Elms\nOrc,1,2,3,4,5,Oaks`, /^3: “Oaks” is a second force/],
  ["Dear diary", /No figures were found/],
  ["#/shared/1-abc", /for the other game/],
  ["#/shared-force/1-abc", /cut short/],
  [writeItem(WARBAND_FORMAT, { name: "Elms", fighters: [] }), /not a force/],
])("refuses %j", async (text, message) => {
  expect(await outcome(text)).toMatch(message);
});

test("says what it passed over or interpreted", async () => {
  const read = await readForce(`Elms\nColour: puce\n2 Ents: ${STATS}, flies\nOrc 1/2/3/4/5\nPaint by Friday`);
  expect(read.ok && read.value.notes.map(({ line, text }) => `${line ?? ""} ${text}`)).toEqual([
    "1 Took “Elms” as the force's name.",
    expect.stringMatching(/^2 Passed over the colour “puce”/),
    "3 Passed over “flies”.",
    "3 Each of the 2 is called “Ent”.",
    "4 Took the five numbers as speed, range, attack, defence, life.",
    "5 Passed over “Paint by Friday”, which is not a figure.",
  ]);
});

const WRITERS = [
  forceCsv,
  forceText,
  (force: Force) => writeItem(FORCE_FORMAT, force),
  (force: Force) => `https://club.example/#/shared-force/${forceCode(force)}`,
];

async function expectRoundTrips(force: Force) {
  for (const write of WRITERS) {
    const read = await readForce(write(force));
    expect(read.ok ? [read.value.force, read.value.notes] : read.refusal, write(force)).toEqual([force, []]);
  }
}

test.each(FORCES)("$id survives every export", ({ force }) => expectRoundTrips(force));

const piece = fc.constantFrom(
  ...Array.from(" \t\n\r\"'“”,;|:=+-@()[]\\/*#é龍🐉\u2028"),
  ...[
    "speed 2",
    "Life",
    "Range",
    "x3",
    "x",
    "3 ",
    "Total",
    "Name",
    "with",
    "Some",
    "Two",
    "Orcs",
    "<b>",
    "[icon: a]",
    "count",
    "Force: ",
  ],
);
const name = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
const stat = fc.integer({ min: 1, max: 99 });
const figure = fc.record(
  {
    name,
    speed: fc.nat(99),
    range: stat,
    attack: fc.nat(99),
    defence: fc.nat(99),
    life: stat,
    icon: fc.constantFrom("hood", "ray-gun"),
  },
  { requiredKeys: ["name", ...STAT_NAMES] },
);
const forces = fc.record(
  {
    name,
    figures: fc.array(figure, { minLength: 1, maxLength: 4 }),
    colour: fc.constantFrom(...COLOUR_NAMES),
  },
  { requiredKeys: ["name", "figures"] },
);

test("any names survive every export", async () => {
  await fc.assert(fc.asyncProperty(forces, expectRoundTrips), { seed: 1, numRuns: 300 });
});

test("no name becomes a formula in a spreadsheet", () => {
  const figures = [{ name: "=1+1", speed: 1, range: 1, attack: 1, defence: 1, life: 1 }];
  expect(forceCsv({ name: "@SUM(A1)", figures })).toContain("\r\n'=1+1,1,1,1,1,1,1,,'@SUM(A1),");
});

test("a damaged list is refused with a reason, or read as a force that can be saved", async () => {
  const damage = fc.tuple(forces, fc.constantFrom(forceCsv, forceText), fc.nat(), fc.nat(12), name);
  const property = fc.asyncProperty(damage, async ([force, write, place, length, added]) => {
    const text = write(force);
    const at = place % text.length;
    const read = await readForce(text.slice(0, at) + added + text.slice(at + length));
    if (read.ok) {
      expect(forceProblems(read.value.force)).toEqual([]);
      expect(readItem(FORCE_FORMAT, writeItem(FORCE_FORMAT, read.value.force)).ok).toBe(true);
    } else expect(read.refusal.problems[0]?.message).toMatch(/\w/);
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
