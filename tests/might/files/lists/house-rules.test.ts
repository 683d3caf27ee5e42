import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../../src/base/core/dice";
import { writeItem } from "../../../../src/base/files/items";
import { strictly } from "../../../../src/base/files/lists/strict";
import { randomWarband } from "../../../../src/might/content/random-warband";
import { builtFor } from "../../../../src/might/files/carried-rules";
import { WARBAND_FORMAT } from "../../../../src/might/files/items";
import { groupsOf } from "../../../../src/might/files/lists/groups";
import { warbandCode } from "../../../../src/might/files/lists/link";
import { draftWarband, readWarband } from "../../../../src/might/files/lists/read";
import { warbandCsv, warbandText } from "../../../../src/might/files/lists/write";
import { AUTHOR_CLASSES } from "../../../../src/might/rules/classes";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../../../../src/might/rules/options";
import type { Warband } from "../../../../src/might/rules/warband";
import { allowed } from "../../rules/position";
import { randomRules } from "../../rules/random-rules";
import { workbook } from "./reading";

function rulesWith(names: Record<string, string>, changes: Partial<Options> = {}): HouseRules {
  const classes = Object.fromEntries(
    Object.entries(names).map(([id, name]) => [id, { name, rarity: "basic" as const, speed: 2 }]),
  );
  return { name: "Club night", options: { ...DEFAULT_OPTIONS, classes, ...changes } };
}

const CLUB = rulesWith({
  troll: "Troll",
  cave: "Cave Troll",
  maa: "Man at Arms",
  elf: "Wood Elf",
  harpy: "Harpy",
  cpp: "C++ (Mk. 2)",
  board: "Sword and Board",
  big: "Big Warrior",
  cyclops: "Cyclops",
});
const TAXED = rulesWith({}, { surcharge: 2 });

async function outcome(contents: string | Uint8Array, rules?: HouseRules) {
  const read = await readWarband(contents, "", rules);
  if (!read.ok) return read.refusal.problems.map(({ message }) => message).join("\n");
  return groupsOf(read.value.warband)
    .map(({ count, fighter }) => `${count} ${fighter.name}/${fighter.class}/${fighter.might}`)
    .join("; ");
}

async function notes(contents: string, rules?: HouseRules) {
  return allowed(await readWarband(contents, "", rules))
    .notes.map(({ text }) => text)
    .join("\n");
}

describe("classes", () => {
  test.each([
    ["Grug (Troll 20)", "1 Grug/troll/20"],
    ["Troll (Monster 20)", "1 Troll/monster/20"],
    ["2x Troll, Monster, 20", "2 Troll/monster/20"],
    ["Cave Troll (Monster M20)", "1 Cave Troll/monster/20"],
    ["Grug the Troll 20", "1 Grug/troll/20"],
    ["Grug Cyclops 20", "1 Grug/cyclops/20"],
    ["2 Brutes (CAVE TROLLS M9)", "2 Brute/cave/9"],
    ["Grug, cave, 9", "1 Grug/cave/9"],
    ["Grug - cave-troll - 9", "1 Grug/cave/9"],
    ["Cave Troll 9", "1 Cave Troll/cave/9"],
    ["3 Guards (men at arms M5)", "3 Guard/maa/5"],
    ["3 Wood Elves M5 and 2 Harpies M7", "3 Wood Elf/elf/5; 2 Harpy/harpy/7"],
    ["Bot (c++ (mk. 2) M8)", "1 Bot/cpp/8"],
    ["Bot, C++ (Mk. 2), 8", "1 Bot/cpp/8"],
    ["Al, Sword and Board, 8 and Bo, Big Warrior, 9", "1 Al/board/8; 1 Bo/big/9"],
    ["Cave Trolls:\n- Grug 12\n- Mug 10\nWarriors:\n- Al 5", "1 Grug/cave/12; 1 Mug/cave/10; 1 Al/warrior/5"],
    ["C++ (Mk. 2): Al 5, Bo 6", "1 Al/cpp/5; 1 Bo/cpp/6"],
    ["Name: Grug\nClass: Cave Troll\nMight: 12", "1 Grug/cave/12"],
    ['"Grug","Cave Troll","12"\n"Al","Soldier","5"', "1 Grug/cave/12; 1 Al/soldier/5"],
    ["Who,Sort,Might,Qty\nTroll,Monster,20,1\nAl,Warrior,5,2", "1 Troll/monster/20; 2 Al/warrior/5"],
    ["Name;Class;Might\nGrug;cave trolls;12\nBot;C++ (Mk. 2);8", "1 Grug/cave/12; 1 Bot/cpp/8"],
  ])("%j", async (text, expected) => expect(await outcome(text, CLUB)).toBe(expected));

  test("in a workbook", async () => {
    const rows = [
      ["Name", "Class", "Might"],
      ["Grug", "TROLL", 20],
    ];
    expect(await outcome(workbook({ List: rows }), CLUB)).toBe("1 Grug/troll/20");
  });

  test("one that the rules lack is refused, with those that they have", async () => {
    expect(await outcome("Grug (Troll 20)")).toMatch(/^“Troll” is not a class.*Mech\.$/);
    expect(await outcome("Grug (Ogre 20)", CLUB)).toMatch(/^“Ogre” is not a class.*Mech, Troll, Cave Troll/);
  });

  test("JSON gives the id in lower case", async () => {
    const file = writeItem(WARBAND_FORMAT, { name: "", fighters: [{ name: "G", class: "Troll", might: 9 }] });
    expect(await outcome(file)).toBe("1 G/troll/9");
  });
});

describe("surcharges", () => {
  test.each([
    ["Al (Soldier M6) 8 pts", "1 Al/soldier/6"],
    ["Al, Soldier, 6", "1 Al/soldier/6"],
    ["Al (Soldier) 8 pts", "1 Al/soldier/6"],
    ["2 Rats (Beast) 8 pts each", "2 Rat/beast/6"],
    ["3 Rats (Beast) 24 pts\nTotal: 24", "3 Rat/beast/6"],
    ["Rats (Beast M6) 24 pts", "3 Rats/beast/6"],
    ["Rats (Beast) 3 x 8 = 24", "3 Rats/beast/6"],
    ["Rats (Beast) 3 x 6 = 24", "3 Rats/beast/6"],
    ["Al (Soldier) 8 pts\nBo (Soldier) 6 pts\nTotal: 18", "1 Al/soldier/8; 1 Bo/soldier/6"],
    ["Name,Class,Cost each\nAl,Soldier,8", "1 Al/soldier/6"],
    ["Name,Class,Might,Count,Total\nAl,Soldier,6,2,16", "2 Al/soldier/6"],
  ])("%j", async (text, expected) => expect(await outcome(text, TAXED)).toBe(expected));

  test("stated costs and totals are checked with them", async () => {
    expect(await notes("2 x Al (Soldier M6) 16 pts\nTotal: 16", TAXED)).not.toMatch(/says/);
    expect(await notes("2 x Al (Soldier M6)\nTotal: 12", TAXED)).toMatch(/says 12 points, but .* 16/);
    expect(await notes("2 x Al (Soldier M6) 12 pts", TAXED)).toMatch(/the line says 12 points/);
    expect(await notes("Al (Soldier M6) 6 pts", TAXED)).toMatch(/the line says 6 points/);
  });

  test("a cost that was taken to hold one says so", async () => {
    expect(await notes("Al (Soldier) 8 pts", TAXED)).toMatch(/M6.*other reading.*M8/);
  });
});

describe("exports", () => {
  async function expectReadBack(warband: Warband) {
    const { rules } = warband;
    for (const text of [warbandText(warband), warbandCsv(warband)]) {
      const read = strictly(await draftWarband(text, "", { known: [{ value: rules! }] }));
      expect(read, text).toMatchObject({ ok: true });
      expect(allowed(read).value, text).toEqual(warband);
      expect(allowed(read).notes.filter((note) => !note.text.startsWith("Passed over the total"))).toEqual(
        [],
      );
    }
    for (const text of [`#/shared/${warbandCode(warband)}`, writeItem(WARBAND_FORMAT, warband)])
      expect(allowed(await readWarband(text)).warband).toEqual(warband);
  }

  const ODD = [
    "C++ (Mk. 2)",
    "a|b",
    "[.*]",
    "$^",
    "X",
    "M5",
    "20",
    "Might",
    "Total",
    "Two",
    "Hero",
    "Reserve",
  ]
    .concat([
      '12" Gun',
      "**Bold**",
      "=SUM",
      "Big, Bad",
      "Ørk",
      "巨人",
      "Soldiers",
      "Warrior",
      "a\\",
      "🐉",
      "...",
    ])
    .concat(["Name", "A: b", "I", "Rank 2", "3 Musketeers", "x2", "The", "Troll (rare)", "A - B", "Who?"]);

  test.each(ODD)("a class called %j is read back", (name) => {
    const fighters = [name, "Al", ""].flatMap((called, at) => [
      { name: called, class: "own", might: 7 + at },
      { name: called, class: "warrior", might: 5 },
      { name: called, class: "soldier", might: 6 },
    ]);
    return expectReadBack({ name, fighters, rules: { ...rulesWith({ own: name }, { surcharge: 1 }), name } });
  });

  test("so are two classes that swapped names", () => {
    const { soldier, warrior } = AUTHOR_CLASSES;
    const rules = rulesWith({}, { classes: { soldier: warrior, warrior: soldier } });
    return expectReadBack({ name: "Swap", fighters: [{ name: "Al", class: "soldier", might: 5 }], rules });
  });

  test("so are surprises under random rules", async () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = seededRandom(seed);
      const options = randomRules(random);
      await expectReadBack(builtFor(randomWarband(random, options), { name: `Set ${seed}`, options }));
    }
  });

  test("a list that names other rules says so", async () => {
    const text = (id: string) =>
      warbandText({ name: "Band", fighters: [{ name: "Al", class: id, might: 5 }], rules: CLUB });
    const mismatch = "This list is for the house rules “Club night”, but was read by the author's.";
    expect(await notes(text("soldier"))).toContain(mismatch);
    expect(await outcome(text("troll"))).toContain(mismatch);
  });
});
