import { expect, test } from "vitest";
import { draftCreatures, readCreatures } from "../../../src/pools/files/read";
import { creaturesCsv } from "../../../src/pools/files/write";
import type { Creature } from "../../../src/pools/rules/creature";
import { reviewOf } from "../../../src/shared/editors/import/review";
import { allowed } from "../../might/rules/position";

const STATS = `Attributes: Agility d6, Smarts d4 (A), Spirit d6, Strength d12+1, Vigor d8
Skills: Athletics d4, Fighting d8, Notice d6, Shooting d6
Pace: 6; Parry: 6; Toughness: 9 (2)`;
const WARDEN = `Ditch Warden
${STATS}
Gear: Leather (+1), long sword (Str+d8), crossbow (Range 15/30/60, Damage 2d6, AP 2, RoF 1).
Special Abilities:
• Armor +2: Caked mud.
• Bite: Str-1.
• Size -1: It stoops.`;
const READ =
  "Ditch Warden, d12+1, 6, 9 (2): Long sword, Fighting d8, Str+d8; Crossbow, Shooting d6, 2d6, AP 2; Bite, Fighting d8, Str-1";

function attacksOf({ attacks }: Creature) {
  return attacks.map(({ name, skill, damage }) => `${name}, ${skill}, ${damage}`).join("; ");
}

function summary(creature: Creature) {
  return `${creature.name}, ${creature.strength}, ${creature.parry}, ${creature.toughness}: ${attacksOf(creature)}`;
}

async function creaturesIn(text: string) {
  return allowed(await readCreatures(text)).creatures;
}

async function namingLine(text: string) {
  return allowed(await draftCreatures(text)).lines.find(({ role }) => role === "entries")!;
}

test.each(
  Object.entries({
    "a book": WARDEN,
    "one paragraph": WARDEN.replaceAll("\n", " "),
    "no bullets": WARDEN.replaceAll("• ", ""),
    "one paragraph without bullets": WARDEN.replaceAll("• ", "").replaceAll("\n", " "),
    Markdown: `## ${WARDEN.replace(/^(• )?([^:\n]+:)/gm, "$1**$2**").replaceAll("•", "*")}`,
    "spaced lines": WARDEN.replaceAll("\n", "\r\n\r\n"),
    "capital labels": WARDEN.replace(/^[\w ]+:/gm, (label) => label.toUpperCase()),
    "true minus signs": WARDEN.replaceAll("-", "−"),
    "en dashes": WARDEN.replaceAll("-", "–"),
    hyphenation: WARDEN.replace("Fighting", "Fight-\ning").replace("Toughness", "Tough-\nness"),
    "a Wild Card's symbol": `♠ ${WARDEN}`,
    "a Wild Card's letters": WARDEN.replace("\n", " (WC)\n"),
    "a description": WARDEN.replace(
      "\n",
      "\nIt has these skills: none in the\nLow Country, and it\nhates visitors.\n",
    ),
    "Deluxe's Charisma": WARDEN.replace("Pace", "Charisma: –2; Pace"),
  }),
)("blocks are read from %s", async (_, text) => {
  expect((await creaturesIn(text)).map(summary)).toEqual([READ]);
  const between = text.includes("\n") ? "\n" : " ";
  expect((await creaturesIn([text, text, text].join(between))).map(summary)).toEqual([READ, READ, READ]);
});

test("a block reads the same at any width of page", async () => {
  for (let width = 16; width <= 90; width++) {
    const wrapped = WARDEN.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
    expect((await creaturesIn(`${wrapped}\n${wrapped}`)).map(summary), wrapped).toEqual([READ, READ]);
  }
});

test.each([
  ["Gear: Javelin (Range 3/6/12, Damage Str+d6)", "Javelin, Athletics d4, Str+d6"],
  ["Gear: Bow (Range 12/24/48, Damage Str+d6)", "Bow, Shooting d6, Str+d6"],
  ["Gear: Grenade (5/10/20, 3d6, MBT), 2d6 silver coins", "Grenade, Athletics d4, 3d6"],
  ["Gear: Plate (+3), shield (+1 Parry), rope (10 yards)", ""],
  ["Attacks: Knife d10 (Str+d4)", "Knife, d10, Str+d4"],
  ["Special Abilities: Bite Str+d4, claws Str+d6", "Bite, Fighting d8, Str+d4; Claws, Fighting d8, Str+d6"],
  ["• Sting: Hits automatically for 2d4 damage.", "Sting, no roll, 2d4"],
  [
    "• Fleet-Footed: d10 running die.\n• Poison: Numb for 2d6 rounds.\n• Kick: Str.",
    "Kick, Fighting d8, Str",
  ],
  ["Gear: Dagger (Str+d4, Range 3/6/12)", "Dagger, Fighting d8, Str+d4", "Dagger, Athletics d4, Str+d4"],
  ["Gear: Shotgun (12/24/48, 1–3d6)", "Shotgun, Shooting d6, 3d6", "Shotgun, Shooting d6, 1d6"],
  ["• Breath: All in a cone suffer 2d10 damage.", "Breath, no roll, 2d10", "", "Breath, Shooting d6, 2d10"],
  ["• Pounce: Adds +1d6 damage.", "", "Pounce, Fighting d8, 1d6"],
  ["• Weakness: Salt causes 2d6 damage.", "", "Weakness, Fighting d8, 2d6"],
  ["Edges: Brawler, and a flail for Str+d6", "", ", Fighting d8, Str+d6"],
  ["• Horns (Str+d6): For a charge.", "Horns, Fighting d8, Str+d6"],
  ["Weapons: Sabre (Range Melee, Damage Str+d6)", "Sabre, Fighting d8, Str+d6"],
  [
    "Special Abilities: - Bite or Claw: Str+d4. - Kick: Str.",
    "Bite or Claw, Fighting d8, Str+d4; Kick, Fighting d8, Str",
  ],
  ["Gear: Club", "", "Club, Fighting d8, "],
])("%j gives its attacks, and any other readings", async (text, attacks, ...others) => {
  const { entries, doubts } = await namingLine(`Warden\n${STATS}\n${text}`);
  const unarmed = attacks === "" ? ["Unarmed, Fighting d8, Str"] : [];
  expect(entries.map(attacksOf)).toEqual([attacks]);
  expect(doubts.flatMap((doubt) => doubt.entries.map(attacksOf))).toEqual([...others, ...unarmed]);
});

test("Deluxe throws with Throwing, and a missing skill is unskilled and in doubt", async () => {
  const stats = STATS.replace("Athletics", "Throwing").replace(", Shooting d6", "");
  const { entries, doubts } = await namingLine(`Warden\n${stats}\nGear: Javelin (Str+d6), bow (2d6)`);
  expect(entries.map(attacksOf)).toEqual(["Javelin, Throwing d4, Str+d6; Bow, unskilled, 2d6"]);
  expect(doubts).toHaveLength(1);
});

test("every line has its part, and the other name can be chosen", async () => {
  const draft = allowed(await draftCreatures(`Fen Folk\n\n${WARDEN}`));
  expect(draft.lines.map(({ role }) => role).join(" ")).toBe(
    "passed entries detail detail detail detail passed passed detail passed",
  );
  const chosen = draft.lines.map((line) => ({ ...line, entries: line.doubts[0]?.entries ?? line.entries }));
  expect(draft.build(chosen).value.creatures).toMatchObject([{ name: "Fen Folk" }]);
});

test("one creature's other readings add up, and each is offered until it is taken", async () => {
  const draft = allowed(
    await draftCreatures(`Warden\n${STATS}\nGear: Dagger (Str+d4, 3/6/12)\n• Pounce: Adds 1d6 damage.`),
  );
  const after = (entries: readonly Creature[]) => reviewOf(draft, new Map([[0, entries]])).lines[0]!.doubts;
  const [second, ...rest] = after(draft.lines[0]!.doubts[0]!.entries);
  expect(second!.entries.map(attacksOf)).toEqual(["Dagger, Athletics d4, Str+d4; Pounce, Fighting d8, 1d6"]);
  expect([...rest, ...after(second!.entries)]).toEqual([]);
});

test("a block with parts missing takes none from its neighbour, and says what it lacks", async () => {
  const { creatures, mistakes } = allowed(await readCreatures(`Gate\nToughness: 10\n\n${WARDEN}`));
  expect(creatures.map(summary)).toEqual(["Gate, , , 10: ", READ]);
  expect(mistakes).toEqual([{ line: 1, text: expect.stringContaining("Enter the Parry") }]);
});

test("attacks past the limit are named", async () => {
  const { creatures, notes } = allowed(
    await readCreatures(`Hydra\n${STATS}${"\n• Bite: Str+d4".repeat(13)}`),
  );
  expect(creatures[0]?.attacks).toHaveLength(12);
  expect(notes).toEqual([{ line: 17, text: expect.stringContaining("at most 12") }]);
});

test.each([
  ["Name,TG,PR,Str,Fighting,Damage\nOx,9(2),4,d12+2,d4,Str+d8", "Ox, d12+2, 4, 9(2): , d4, Str+d8"],
  ["Name,Strength,Parry,Toughness,Fighting,Damage\nOx,12+2,4,9,4,Str+d8", "Ox, d12+2, 4, 9: , d4, Str+d8"],
  [
    'Name,Strength,Parry,Toughness,Skills,Gear,Special Abilities\nImp,d4,4,5,"Notice d8, Shooting d6",Bow (2d6),Bite: Str',
    "Imp, d4, 4, 5: Bow, Shooting d6, 2d6; Bite, unskilled, Str",
  ],
])("the table %j is read", async (text, read) => {
  expect((await creaturesIn(text)).map(summary)).toEqual([read]);
});

test("an export keeps a draft's bare numbers and trimmings", async () => {
  const attacks = [{ name: "Bite", skill: "8", damage: "Str+d4, Reach 1" }];
  const creatures = [{ name: "Ox", strength: "6", parry: "4 (5 with staff)", toughness: "9;", attacks }];
  expect(await creaturesIn(creaturesCsv(creatures))).toEqual(creatures);
});
