import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeItem } from "../../../src/base/files/items";
import { CREATURES } from "../../../src/pools/content/creatures";
import { readCreatures } from "../../../src/pools/files/read";
import { CREATURE_FORMAT } from "../../../src/pools/files/schema";
import { creaturesCsv } from "../../../src/pools/files/write";
import type { Creature } from "../../../src/pools/rules/creature";
import { workbook } from "../../might/files/lists/reading";

const HEAD = "Name,Strength,Parry,Toughness,Attack,Skill,Damage";
const TROLL: Creature = {
  name: "Troll",
  strength: "d12+2",
  parry: "6",
  toughness: "11 (3)",
  attacks: [
    { name: "Claws", skill: "d8", damage: "Str+d4" },
    { name: "Rock", skill: "d6", damage: "2d6+1" },
  ],
};
const STATS = "Troll,d12+2,6,11 (3)";
const [CLAWS, ROCK] = ["Claws,d8,Str+d4", "Rock,d6,2d6+1"];

async function reading(contents: string | Uint8Array) {
  const read = await readCreatures(contents);
  if (!read.ok) throw new Error(JSON.stringify(read.refusal));
  return read.value;
}

test("the sample gives four creatures, with nothing to remark", async () => {
  expect(await reading(readFileSync(new URL("creatures.csv", import.meta.url)))).toMatchObject({
    creatures: [
      { name: "Bog Troll", toughness: "11 (3)", attacks: [{ skill: "Fighting d8" }, { damage: "2d6+1" }] },
      { attacks: [{ damage: "Str+d8, AP 1" }] },
      { strength: "", parry: "0" },
      { name: "Fée" },
    ],
    notes: [],
    mistakes: [],
  });
});

test.each(
  Object.entries({
    "repeated stats": `${HEAD}\n${STATS},${CLAWS}\n${STATS},${ROCK}`,
    "a repeated name": `${HEAD}\n${STATS},${CLAWS}\ntroll,,,,${ROCK}`,
    "a name with marks": `${HEAD}\n${STATS},${CLAWS}\n**Troll**\u00a0,,6E+00,,${ROCK}`,
    "stats in the later row": `${HEAD}\nTroll,,,,${CLAWS}\n${STATS},${ROCK}`,
    "merged cells": `${HEAD}\n${STATS}\n,,,,${CLAWS}\n,-,—,n/a,${ROCK}`,
    "numbered columns": `${HEAD},Attack 2,Skill 2,Damage 2,Attack 3,Skill 3,Damage 3\n${STATS},${CLAWS},${ROCK},-,-,-`,
    "repeated columns": `${HEAD},Attack,Skill,Damage\n${STATS},${CLAWS},${ROCK}`,
    "columns by reach": `Creature,Str,Parry,Tough,Shooting,Fighting,Melee weapon,Melee damage,Ranged weapon,Ranged dmg\n${STATS},d6,d8,Claws,Str+d4,Rock,2d6+1`,
    "a title, a section and a total": `Bestiary\n\n${HEAD}\nGiants\n${STATS},${CLAWS}\n${HEAD}\n${STATS},${ROCK}\nTotal,,12,`,
    "semicolons and decimals": `${HEAD}\n${STATS},${CLAWS}\n,,,,${ROCK}`
      .replaceAll(",", ";")
      .replace(";6;", ";6,0;"),
    Markdown: `|${HEAD}|\n|-,-,-,-,-,-,-|\n|${STATS},${CLAWS}|\n|,,,,${ROCK}|`.replaceAll(",", " | "),
    JSON: writeItem(CREATURE_FORMAT, TROLL),
    "a workbook": workbook({
      Notes: [["Nothing here"]],
      Beasts: [
        HEAD.split(","),
        ["Troll", "d12+2", 6, "11 (3)", ...CLAWS.split(",")],
        `,,,,${ROCK}`.split(","),
      ],
    }),
  }),
)("two attacks are read from %s", async (_, contents) => {
  const { creatures, mistakes } = await reading(contents);
  expect({ creatures, mistakes }).toEqual({ creatures: [TROLL], mistakes: [] });
});

test("one skill may serve numbered attacks, and a column headed Attack may hold it", async () => {
  const { creatures } = await reading(
    "Name,Parry,Toughness,Attack,Damage 1,Damage 2\nA,5,5,d8,d6,2d6\nB,5,5,d4,d6,",
  );
  expect(creatures.map(({ attacks }) => attacks.map(({ skill, damage }) => `${skill}/${damage}`))).toEqual([
    ["d8/d6", "d8/2d6"],
    ["d4/d6"],
  ]);
});

test("a creature's rows may lie apart, and a namesake with other stats is another creature", async () => {
  const { creatures, notes } = await reading(
    `${HEAD}\n${STATS},${CLAWS}\nTroll,d8,4,7,${CLAWS}\n${STATS},${ROCK}`,
  );
  expect(creatures).toMatchObject([TROLL, { parry: "4", attacks: { length: 1 } }]);
  expect(notes).toEqual([
    { line: 3, text: "“Troll” has other stats on line 2, so this is a second creature." },
  ]);
});

test("each bad cell is explained at its own line, and is kept as typed", async () => {
  const { creatures, mistakes } = await reading(
    `${HEAD}\nTroll,d7,six,11 (3),${CLAWS}\n\n,,,,Rock,d6,lots\nTitan,,5,900,${ROCK}`,
  );
  expect(creatures[0]).toMatchObject({ strength: "d7", parry: "six" });
  expect(mistakes.map(({ line, text }) => `${line} ${text}`)).toEqual([
    expect.stringMatching(/^2 “Troll”, strength: .*d7/),
    expect.stringMatching(/^2 “Troll”, parry: .*“six”/),
    expect.stringMatching(/^4 “Troll”, damage of attack 2: .*“lots”/),
    expect.stringMatching(/^5 “Titan”, toughness: .*50/),
  ]);
});

test.each([
  ["Name,Parry,Skill,Damage\nA,5,d6,d6", 1, "no column headed toughness"],
  ["Name,Parry,Toughness,Fighting,Shooting,Damage\nA,5,5,d6,d8,d6", 1, "“Damage” has no Skill column"],
  [
    "Name,Parry,Toughness,Fighting,Melee damage,Ranged damage\nA,5,5,d6,d8,d6",
    1,
    "“Ranged damage” has no Skill",
  ],
  ["Name,Parry,Toughness,Fighting\nA,5,5,d6", 1, "“Fighting” has no Damage column"],
  ["Name,Parry,Toughness,Attack\nA,5,5,d6", 1, "“Attack” has no Damage column"],
  [`${HEAD},Parry\n${STATS},${CLAWS},4`, 1, "Two columns are headed “parry”"],
  [`${HEAD}\n${STATS},${CLAWS}, AP 2`, 2, "more cells than headings"],
  [`${HEAD}\n${STATS},${CLAWS}\n,d6,4,5,${ROCK}`, 3, "The name is empty"],
  [`${HEAD}\n${STATS},${CLAWS}\nOgre\n,,,,${ROCK}`, 4, "The name is empty"],
  [HEAD + `\n${STATS},${CLAWS}`.repeat(13), 14, "limit of 12 attacks"],
  ["A troll with claws", 1, "Use a table headed Name"],
  ["#/shared/1-abc", null, "for a warband or a force"],
])("%j is refused", async (text, line, words) => {
  expect(await readCreatures(text)).toMatchObject({
    refusal: { problems: [{ line, message: expect.stringContaining(words) }] },
  });
});

test("an exported table reads back, with namesakes, drafts and awkward text, and holds no formula", async () => {
  const blank = { name: "", skill: "", damage: "" };
  const creatures: Creature[] = [
    ...CREATURES,
    TROLL,
    TROLL,
    { ...TROLL, name: '=SUM(A1), "the; odd"\none ', parry: "-1", attacks: [] },
    { name: "Total Horror", strength: "", parry: "4", toughness: "9", attacks: [] },
    { name: "", strength: "", parry: "", toughness: "", attacks: [blank, { ...blank, damage: "-x" }] },
  ];
  const csv = creaturesCsv(creatures);
  expect(csv).not.toMatch(/(?:^|,)"?[=+@-]/m);
  expect((await reading(csv)).creatures).toEqual(creatures);
});
