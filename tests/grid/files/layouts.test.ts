import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "../../../src/grid/files/lists/entry";
import { draftForce } from "../../../src/grid/files/lists/read";
import { STAT_NAMES } from "../../../src/grid/rules/force";

async function drafted(text: string) {
  const read = await draftForce(text);
  if (!read.ok) throw new Error(JSON.stringify(read.refusal));
  return read.value;
}

const short = (entries: readonly Entry[]) => entries.map(({ count, name }) => `${count} ${name}`).join(" + ");

/** Each line's figures or role, with its other readings in braces. */
async function outline(text: string) {
  const { lines, problemIn } = await drafted(text);
  return lines
    .map(({ role, entries, doubts }) => {
      const others = doubts.map((doubt) => ` {${short(doubt.entries)}}`).join("");
      return (short(entries) || role) + (entries.some(problemIn) ? "!" : "") + others;
    })
    .join("; ");
}

const S = "S2 R1 A3 D0 L5";
const HEADER = "Name,Speed,Range,Attack,Defence,Life";
const N = "2,1,3,0,5";

test.each([
  [`1 - Ent - ${S}\n2 - Orc - ${S}\n3 - Imp - ${S}`, "1 Ent; 1 Orc {2 Orc}; 1 Imp {3 Imp}"],
  [`1 Ent ${S}\n2 Orc ${S}`, "1 Ent; 1 Orc {2 Orc}"],
  [`1 Ent ${S}\n2 Orcs ${S}`, "1 Ent; 2 Orc"],
  [`1 Ent ${S}\n2 Orc ${S}\nTotal: 3 figures`, "1 Ent; 2 Orc {1 2 Orc}; total"],
  [`1 Ent ${S}\n2 Orc x4 ${S}`, "1 Ent; 4 Orc"],
  [`1 - Ent - ${S}\n3 - Orc - ${S}`, "1 Ent; 3 Orc {1 Orc}"],
  [`No.,${HEADER}\n1,Ent,${N}\n2,Orc,${N}`, "heading; 1 Ent; 1 Orc {2 Orc}"],
  [`${HEADER},##\nEnt,${N},4\nOrc,${N},2`, "heading; 4 Ent; 2 Orc"],
  [`#,${HEADER},Qty\n1,Ent,${N},4\n2,Orc,${N},1`, "heading; 4 Ent; 1 Orc"],
  [`#,${HEADER},No.\n1,Ent,${N},4\n2,Orc,${N},1`, "heading; 4 Ent; 1 Orc"],
  [`${HEADER}\n3x Ent,${N}\nOrc x4,${N}\n2 Imps,${N}\nRat [5],${N}`, "heading; 3 Ent; 4 Orc; 2 Imp; 5 Rat"],
  [`Seven Fingers Odo: ${S}\nUnit 7: ${S}`, "1 Seven Fingers Odo {7 Fingers Odo}; 1 Unit 7"],
  [`Seven Eyes ${S}\n7 of 9: ${S}`, "7 Eye {1 Seven Eyes}; 1 7 of 9"],
  [`- [x] 2 Rats: ${S}\n### 2. Ent: ${S}`, "2 Rat; 1 Ent"],
  [`One Eye: ${S}`, "1 Eye {1 One Eye}"],
  [`Pip, Pell and Wick: ${S} each`, "1 Pip + 1 Pell + 1 Wick {1 Pip, Pell and Wick}"],
  [
    `Elms\n- Ent (${S})\n- ~~Orc (${S})~~\n- ~~Imp~~ (${S})\n- ~~2~~ 3 Rats (${S})`,
    "title; 1 Ent; passed {1 Orc}; passed {1 Imp}; 3 Rat",
  ],
  [`${HEADER}\n~~Orc~~,${N}\n**Ent**,${N}`, "heading; passed {1 Orc}; 1 Ent"],
  [
    `${HEADER}\nLeaders\nEnt,${N}\nOrc\nReserves\nImp,${N}`,
    "heading; heading; 1 Ent; passed {1 Orc}; heading; passed {1 Imp}",
  ],
  [`Leader: Ent (${S})\nTroops: 2 Orcs (${S})`, "1 Ent; 2 Orc"],
  [`Ent (${S})\n  • Club\n  • 2x Net\nOrc (${S})`, "1 Ent; passed; passed {2 Net}; 1 Orc"],
  [`Ent\nWeapon: club\nCount: 2\nStats: ${S}`, "2 Ent; passed; detail; detail"],
  [`[12:03] sam: 2 Ents ${S}\n[12:04] jo: nice`, "2 Ent; passed"],
  [
    `Re: Post your forces!\nby sam » Tue Mar 04, 2025 9:12 pm\nHi all, any thoughts?\nEnt ${S}\nI want something with range 4.\n4 Comments\nPosts: 212\nJoined: Jan 2019`,
    "passed; passed; passed; 1 Ent; passed {1 I want something}; passed; passed; passed",
  ],
  [
    `Joined: Jan 2019\nElms 2025\nEnt ${S}\nI might add a Troll (${S})`,
    "passed; title; 1 Ent; passed {1 I might add a Troll}",
  ],
  [
    "Name       Speed  Range  Attack  Defence  Life  Qty\nOld Ent    2      1      3       0        5     2",
    "heading; 2 Old Ent",
  ],
  [`Ent ${S}\n3 Watchers\nOrc S2 R1 A3\nImp ${S}`, "1 Ent; 3 Watcher!; 1 Orc!; 1 Imp"],
])("%j", async (text, expected) => {
  expect(await outline(text)).toBe(expected);
});

test("a mended line joins the force, and a stated size is checked against it", async () => {
  const { lines, build } = await drafted(`Ent ${S}\n2 Orcs S2 R1 A3 D0\nTotal: 3 figures`);
  expect(build(lines).notes).toContainEqual({
    line: 3,
    text: "This says 3 figures, but there are 1.",
    weight: "warning",
  });
  const mended = build(
    lines.map((line) => ({ ...line, entries: line.entries.map((entry) => ({ ...entry, life: 4 })) })),
  );
  expect(mended.value.figures.map(({ name, life }) => `${name} ${life}`)).toEqual([
    "Ent 4",
    "Orc 4",
    "Orc 4",
  ]);
  expect([mended.notes, mended.problems]).toEqual([[], []]);
});

const PLURALS: Record<string, string> = {
  Ent: "Ents",
  "Dark Dwarf": "Dark Dwarves",
  Spearman: "Spearmen",
  "Speed Demon": "Speed Demons",
  "Life Drinker": "Life Drinkers",
  Zoë: "Zoë",
  Sheep: "Sheep",
  "Unit 7": "Unit 7",
  R2: "R2",
  "Two-Toes": "Two-Toes",
};
const stat = fc.integer({ min: 1, max: 12 });
const stats = { speed: fc.nat(9), range: stat, attack: fc.nat(9), defence: fc.nat(9), life: stat };
const group = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      ...stats,
      count: fc.integer({ min: 1, max: 4 }),
      name: fc.constantFrom(...Object.keys(PLURALS)),
    }),
  },
  fc.record({
    ...stats,
    count: fc.constant(1),
    name: fc.constantFrom("Seven Fingers Odo", "One Eye", "Salt and Pepper"),
  }),
);
type Group = typeof group extends fc.Arbitrary<infer T> ? T : never;

const values = (each: Group | Entry) => STAT_NAMES.map((name) => each[name]);
const plural = ({ name }: Group) => PLURALS[name];
const COUNTED: ((each: Group) => string)[] = [
  ({ count, name }) => `${count}x ${name}`,
  ({ count, name }) => `${name} x${count}`,
  ({ count, name }) => `${name} [${count}]`,
  (each) => (/\d|-/.test(each.name) ? `${each.count} × ${each.name}` : `${each.count} ${plural(each)}`),
  (each) =>
    /\d|-/.test(each.name)
      ? `${each.name} (${each.count})`
      : `${["Two", "Three", "Four"][each.count - 2]} ${plural(each)}`,
];
const STATED: ((each: Group) => string)[] = [
  (each) => `: ${STAT_NAMES.map((name) => `${name} ${each[name]}`).join(", ")}`,
  (each) => ` (${STAT_NAMES.map((name) => `${name[0]!.toUpperCase()}${each[name]}`).join(" ")})`,
  (each) => ` - ${values(each).join("/")}`,
  (each) => STAT_NAMES.map((name) => `\n  ${name}: ${each[name]}`).join(""),
];
const OPENINGS: ((index: number) => string)[] = [
  () => "",
  () => "- ",
  () => "> ",
  (at) => `${at + 1}. `,
  (at) => `${at + 1} - `,
  (at) => `#${at + 1} `,
];
const TABLES: ((rows: string[][]) => string[])[] = [
  (rows) => rows.map((row) => row.join(";")),
  (rows) => rows.map((row) => row.join("\t")),
  (rows) => rows.map((row) => `| ${row.join(" | ")} |`),
  (rows) => rows.map((row) => row.map((cell) => cell.padEnd(24)).join("")),
];

const post = fc.record({
  rows: fc.array(
    fc.record({ each: group, counted: fc.constantFrom(...COUNTED), stated: fc.constantFrom(...STATED) }),
    { minLength: 1, maxLength: 6 },
  ),
  opening: fc.constantFrom(...OPENINGS),
  table: fc.option(
    fc.record({
      write: fc.constantFrom(...TABLES),
      isNumbered: fc.boolean(),
      title: fc.constantFrom("", "Qty", "No."),
    }),
    { freq: 2 },
  ),
  before: fc.subarray([
    "Re: Post your forces!",
    "by sam » Tue Mar 04, 2025 9:12 pm",
    "**The Elms**",
    "Hi all, here's my first go.",
  ]),
  after: fc.subarray([
    `~~Troll (${S})~~`,
    "I might swap one for a Troll with attack 4.",
    "Cheers!",
    "4 Comments",
    "Posts: 212",
  ]),
});

function written({
  rows,
  opening,
  table,
  before,
  after,
}: typeof post extends fc.Arbitrary<infer T> ? T : never) {
  const heads = rows.map(({ each, counted }) =>
    each.count > 1 && !table?.title ? counted(each) : each.name,
  );
  const body = table
    ? table.write([
        [...(table.isNumbered ? ["#"] : []), "Name", ...STAT_NAMES, ...(table.title ? [table.title] : [])],
        ...rows.map(({ each }, at) =>
          [
            ...(table.isNumbered ? [at + 1] : []),
            heads[at],
            ...values(each),
            ...(table.title ? [each.count] : []),
          ].map(String),
        ),
      ])
    : rows.map(({ each, stated }, at) => opening(at) + heads[at] + stated(each));
  return [...before, "", ...body, "", ...after].join("\n");
}

test("a force in any mixture of layouts comes back whole, or with the right reading offered", async () => {
  const full = (entries: readonly (Group | Entry)[]) =>
    entries.map((each) => `${each.count} ${each.name} ${values(each).join()}`).join();
  let wrong = 0;
  let all = 0;
  const property = fc.asyncProperty(post, async (posted) => {
    const text = written(posted);
    const { lines } = await drafted(text);
    expect(lines).toHaveLength(text.split("\n").filter(Boolean).length);
    const filled = lines.filter(({ entries }) => entries.length > 0);
    expect(filled, text).toHaveLength(posted.rows.length);
    filled.forEach(({ entries, doubts }, at) => {
      const meant = full([posted.rows[at]!.each]);
      expect([entries, ...doubts.map((doubt) => doubt.entries)].map(full), text).toContain(meant);
      wrong += Number(full(entries) !== meant);
      all += 1;
    });
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
  // Offering everything as a doubt must not pass for reading.
  expect(wrong / all).toBeLessThan(0.05);
});
