import { expect, test } from "vitest";
import { outcome, reading } from "./reading";

test.each([
  "2 Flamers (Gunslingers M11)",
  "two Flamers (gunslinger, Might 11).",
  "A pair of Flamers (Gunslinger, M 11 each)",
  "* **Flamer** ×2 — Gunslinger — Might: 11",
  "1. Flamer (x2) - Gunslinger - 11",
  "• 2x Flamer [Gunslinger] 11 pts each",
  "2 x Flamer (Gunslinger M11) = 22 pts",
  "2 Flamers as Gunslingers with Might 11",
  "2 Flamers, Gunslingers, 11 Might each",
  "2 Flamers (M11 Gunslingers)",
  "Flamer (2): Gunslinger, 11",
  "🔥 2x Flamer (Gunslinger M11)",
  "2 Flamers (Gunslinger M11)\nI think a Soldier with Might 6 is too weak against the monsters here.",
  "2xFlamer, Gunslinger, 11",
  "Flamer, Gunslinger, M11, x2",
  "Flamer / Gunslinger / 11 x2",
  "2,Flamer,Gunslinger,11",
  '"2","Flamer","Gunslinger","11"',
  "2\tFlamer\tGunslinger\t11",
  "2   Flamer   Gunslinger   11",
  "Name  Class  Might\nFlamer  Gunslinger  11\nFlamer  Gunslinger  11",
  "2x Flamer Gunslinger 11",
  "2\u00a0Flamers (Gunslinger\u00a0M11)",
  "2  Flamers  (Gunslingers  M11)",
  "Name: Flamer, Class: Gunslinger, Might: 11, Qty: 2",
  "Gunslinger: Flamer x2, M11",
  "[*][b]2x Flamer[/b] (Gunslinger M11)",
  "Last night I took two Flamers (Gunslingers M11). They did well.",
  "2 Flamers (Gunslingers M11) - still unpainted",
  "two Flamers (Gunslingers\nM11)",
  "Iron Warriors (100 pts)\n\nSpecial:\n2 Flamers (Gunslinger M11)\n\nTotal: 22/100",
  "# Beast Pack 2\nI painted 3 monsters in 2019, and I love them.\n2 Flamers (Gunslinger M11)\nThanks for reading!",
])("%j is two Flamers", async (text) => {
  expect(await outcome(text)).toBe("2 Flamer/gunslinger/11");
});

test.each([
  ["Monster Hunter (Soldier M6)", "1 Monster Hunter/soldier/6"],
  ["Sniper (Soldier M6)", "1 Sniper/soldier/6"],
  ["M16 Rifleman (Soldier M6)", "1 M16 Rifleman/soldier/6"],
  ["Total Carnage (Mech 9)", "1 Total Carnage/mech/9"],
  ["a Hero (Mech M9), with a Rat (Beast M2)", "1 Hero/mech/9; 1 Rat/beast/2"],
  ["Unit 7 (Mech M20)", "1 Unit 7/mech/20"],
  ["T-800 - Mech - 20", "1 T-800/mech/20"],
  ["Sgt. Stone, the Bold (Soldier M9)", "1 Sgt. Stone, the Bold/soldier/9"],
  ["Sword and Board (Warrior M9)", "1 Sword and Board/warrior/9"],
  ["4 Soldiers M5", "4 Soldier/soldier/5"],
  ["4 Orc Warriors (M6)", "4 Orc Warrior/warrior/6"],
  ["3 Wolves (Beasts M4) & 2 Zombies (Warriors M3)", "3 Wolf/beast/4; 2 Zombie/warrior/3"],
  ["Hero, Monster, 16; Dragon, Monster, 24", "1 Hero/monster/16; 1 Dragon/monster/24"],
  ["Hero (Monster M16) Dragon (Monster M24)", "1 Hero/monster/16; 1 Dragon/monster/24"],
  [
    "Temple: a Hero (Monster M16), two\nFlamers (Gunslingers M11)",
    "1 Hero/monster/16; 2 Flamer/gunslinger/11",
  ],
])("%j is %s", async (text, fighters) => {
  expect(await outcome(text)).toBe(fighters);
});

test.each([
  ["Orc Warrior (Bowman M6)", "“Bowman” is not a class"],
  ["Archer, Bowman, 6", "“Bowman” is not a class"],
  ["Archer (Bowman 6)", "“Bowman” is not a class"],
  ["Sniper (Bowman M6)", "“Bowman” is not a class"],
  ["Archer (M6)", "no class"],
  ["3 Disciples", "no class"],
  ["Archer - Soldier", "no Might"],
  ["Archer Soldier", "no Might"],
  ["3 Disciples (Warriors), 2 Archers (Soldiers M6)", "no Might"],
  ["a Dragon and two Archers (Soldiers M6)", "no class"],
  ["a Dragon (Monster M9) and three Disciples", "no class"],
  ["Archer (Soldier M6.5)", "whole number"],
  ["Archer, Soldier, 6,5", "whole number"],
  ["Archer (Soldier M-6)", "whole number"],
  ["Archer, Soldier, -6", "whole number"],
  ["Archer (Soldier M0)", "1 or more"],
  ["Archer (Soldier M6-8)", "whole number"],
  ["2-3 Archers (Soldier M6)", "count"],
  ["twenty one Archers (Soldier M6)", "count"],
  ["thirty Archers (Soldier M6)", "count"],
  ["2 Archers (Soldier) 12 pts", "for each fighter or for all 2"],
  ["Archer, Soldier, 6, 2", "more than one number"],
  ["Archer (Soldier / Sniper, M6)", "two classes"],
  ["200 Rats (Beasts M1)", "limit of 200"],
])("%j is refused: %s", async (text, cause) => {
  expect(await outcome(`Hero (Monster M16)\n${text}`)).toMatch(new RegExp(`^line 2: .*${cause}`));
});

test.each([
  [
    "words that lead to a figure",
    "Beasts\nTwo Rats at Might 4\nOne Og with Might 9",
    "2 Rat/beast/4; 1 Og/beast/9",
  ],
  [
    "ornaments round headings",
    ">> MECHS <<\nAl M20\n~~ BEASTS ~~\nRat M4\n§ Drones §\nBo M5",
    "1 Al/mech/20; 1 Rat/beast/4; 1 Bo/drone/5",
  ],
  ["a drawn tree", "├── Mechs\n│   └── Al M20\n└── Beasts\n    └── 2x Rat M4", "1 Al/mech/20; 2 Rat/beast/4"],
  [
    "a drawn table",
    "┌─┬─┬─┐\n│ Name │ Class │ Might │\n├─┼─┼─┤\n│ 2x Rat │ Beast │ 4 │\n└─┴─┴─┘",
    "2 Rat/beast/4",
  ],
  ["tick boxes", "- [x] Al: Mech Might 20\n- [ ] 2 Rats: Beast Might 4", "1 Al/mech/20; 2 Rat/beast/4"],
  [
    "a chat's nicknames",
    "[22:11] <vex> Al, Mech, M20\n<vex> 2 Rats, Beast, M4",
    "1 Al/mech/20; 2 Rat/beast/4",
  ],
  ["emphasis round brackets", "two Rats *(Beast, Might 4)*", "2 Rat/beast/4"],
  ["numbered headings", "### 1. Al\n> Class: Mech\n> Might: 20", "1 Al/mech/20"],
  ["cards without colons", "FIGHTER 1\nName ..... Al\nClass = Mech\nMight - 20", "1 Al/mech/20"],
  [
    "cards that end in the class",
    "Al\nMight 20\nMech\n---\nRat\nMight 4\nBeast",
    "1 Al/mech/20; 1 Rat/beast/4",
  ],
  [
    "the name last",
    "(20 pts) Mech: Al\n(12 pts) Beasts: 3 Rats\n(4 models, 32 pts)",
    "1 Al/mech/20; 3 Rat/beast/4",
  ],
  ["the class before a count", "Beast, 3 Rats, 4", "3 Rat/beast/4"],
  ["names after a count", "3x Soldier M6 - Odo, Tam, Bo", "1 Odo/soldier/6; 1 Tam/soldier/6; 1 Bo/soldier/6"],
  [
    "numbers in names",
    "7 of 9 (Drone M5)\nSix of Cups (Beast M4)\nNumber 5 (Mech M9)",
    "1 7 of 9/drone/5; 1 Six of Cups/beast/4; 1 Number 5/mech/9",
  ],
  [
    "accents after a count",
    "1 Père Noir (Mech M20)\n2 Mères (Beast M4)",
    "1 Père Noir/mech/20; 2 Mère/beast/4",
  ],
  ["a total of any name", "Name,Class,Might,Qty,Total\nRat,Beast,4,2,8\nGang total,,,2,8", "2 Rat/beast/4"],
])("a list with %s", async (_, text, fighters) => {
  expect(await outcome(text)).toBe(fighters);
});

test("whatever is passed over or interpreted has a note on its line", async () => {
  const { warband, notes } = await reading(
    "Temple (90 pts)\nA fine list.\n2 Tigermen (Warrior M10), in gold",
  );
  expect(warband.name).toBe("Temple");
  expect(notes.map(({ line, text }) => `${line} ${text}`)).toEqual([
    "1 Took “Temple” as the warband's name.",
    "1 This says 90 points, but the fighters add up to 20.",
    "2 Passed over “A fine list.”, which is not a fighter.",
    "3 Each of the 2 is called “Tigerman”.",
    "3 Passed over “in gold”.",
  ]);
});

test.each([
  ["2 Genies (Beasts M5)", "2 Genie/beast/5"],
  ["2 Zoë’s (Beasts M5)", "2 Zoë’s/beast/5"],
  ["2 Kelpies (Beasts M5)", "2 Kelpies/beast/5"],
])("%j is not given a made-up name", async (text, fighters) => {
  expect(await outcome(text)).toBe(fighters);
});

test("a doubt is a note that gives the other reading", async () => {
  const { notes } = await reading("Rat (Beast M4)\nSeven Fingers Odo (Soldier M6)");
  expect(notes).toEqual([
    { line: 2, text: expect.stringMatching(/1 × “Seven Fingers Odo”.*7 × “Fingers Odo”/) },
  ]);
});

test.each([
  ["Mob\nMonster\nOg 24\nWarrior\nAxe 9\nThanks all", "1 Og/monster/24; 1 Axe/warrior/9"],
  [
    "1,Og,Monster,1,24\n2,Axe,Warrior,3,8\n3,Bow,Soldier,4,6",
    "1 Og/monster/24; 3 Axe/warrior/8; 4 Bow/soldier/6",
  ],
  ["Og (Monster M24)\nA Troll (Monster M28) didn't make the cut.", "1 Og/monster/24"],
  ["13 Ghosts (Beast M9)\n2 Rats (Beast M4)\nTotal 17", "1 13 Ghosts/beast/9; 2 Rat/beast/4"],
  [
    "Warriors (16 pts)\nPip\nPell\nSoldiers - 6 each\nOdo",
    "1 Pip/warrior/8; 1 Pell/warrior/8; 1 Odo/soldier/6",
  ],
])("the rest of the list settles %j", async (text, fighters) => {
  expect(await outcome(text)).toBe(fighters);
});
