// The samples were written by the versions that they are named for. Never regenerate one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadFormats, SHELVES } from "../../src/app/games";
import { BACKUP_FORMAT, openBackup } from "../../src/base/files/backup";
import { readItem } from "../../src/base/files/items";
import { RECORD_FORMAT } from "../../src/base/files/record";
import { diceOf, nextDice } from "../../src/base/match/dice";
import { stateOf, wasEdited } from "../../src/base/match/match";
import { nextUndo, undo } from "../../src/base/match/undo";
import { gridSchemas } from "../../src/grid/files/game";
import { FORCE_FORMAT, MAP_FORMAT } from "../../src/grid/files/setup";
import { EXPERIMENT_FORMAT } from "../../src/lab/files/experiment";
import { mightSchemas } from "../../src/might/files/game";
import { BATTLEFIELD_FORMAT, HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../../src/might/files/items";
import { might } from "../../src/might/rules/game";
import { scoreOf } from "../../src/might/rules/victory";
import { CREATURE_FORMAT } from "../../src/pools/files/schema";
import { after, readRecord } from "../might/files/played";

const FORMATS = (await loadFormats()).map((format) => [format.kind, format] as const);

test("each shelf names the kind of its format", () => {
  expect(SHELVES.map(({ kind }) => kind)).toEqual(FORMATS.map(([kind]) => kind));
});

const sample = (version: number) =>
  readRecord(mightSchemas, readFileSync(new URL(`game-${version}.json`, import.meta.url)));

test("every version of the format has a sample that opens", () => {
  for (let version = 1; version <= RECORD_FORMAT.migrations.length + 1; version++)
    expect(sample(version)).toMatchObject({ ok: true });
});

test("the version 1 game opens whole at its open attack roll, and plays on with the same dice", () => {
  const opened = sample(1);
  if (!opened.ok) throw new Error(opened.refusal.message);
  const match = opened.value;
  expect(match.record.entries).toHaveLength(98);
  expect(match.moments).toHaveLength(92);
  expect(stateOf(match)).toMatchObject({
    round: 2,
    fate: { A: 5, B: 7 },
    fighters: [16, 24, 2, 5, 10, 5, 6, 6, 6, 25, 25, 10, 10, 5, 5, 5, 0, 2, 5].map((might) => ({ might })),
    step: { kind: "attack-roll", attack: { target: "a3" }, dice: [{ face: 1 }, { face: 2 }, { face: 5 }] },
  });
  expect(after(match, { kind: "reroll", die: 0 }).moments.at(-1)?.entry.faces).toEqual([3]);
});

const text = (name: string, version: number) =>
  readFileSync(new URL(`${name}-${version}.json`, import.meta.url), "utf8");

test("the version 1 game with secrets still keeps them, and can't be undone past its last reveal", () => {
  const opened = readRecord(mightSchemas, text("secrets", 1));
  if (!opened.ok) throw new Error(opened.refusal.message);
  let match = opened.value;
  expect(scoreOf(might.view(stateOf(match), "B"))).toEqual({ A: 0, B: 2 });
  expect(scoreOf(might.view(stateOf(match), "spectator"))).toEqual({ A: 0, B: 0 });
  while (nextUndo(match)) match = undo(match);
  expect(stateOf(match)).toMatchObject({ round: 3, step: { kind: "mark", side: "A" } });
});

test("the version 1 branch keeps its real and loaded dice and its edit", () => {
  const opened = readRecord(mightSchemas, text("dice", 1));
  if (!opened.ok) throw new Error(opened.refusal.message);
  const match = opened.value;
  expect(match.moments.slice(-3).map(({ entry }) => entry)).toMatchObject([
    { faces: [6, 2], loaded: 1, real: true },
    { command: { kind: "edit" } },
    { command: { kind: "reroll" }, faces: [4], real: true },
  ]);
  expect(diceOf(match.record)).toMatchObject({ mode: "real", seed: 2 });
  expect([nextDice(match), stateOf(match).fate.B, wasEdited(match.record)]).toEqual([[5, 5], 8, true]);
});

test("the version 1 game with classes of its own keeps them, and its Troll's regeneration", () => {
  const opened = readRecord(mightSchemas, text("classes-game", 1));
  if (!opened.ok) throw new Error(opened.refusal.message);
  const match = opened.value;
  expect(match.moments.flatMap(({ entry }) => entry.events)).toContainEqual({
    kind: "regenerated",
    fighter: "a1",
    was: 18,
    might: 20,
  });
  expect(stateOf(match)).toMatchObject({
    round: 2,
    options: { surcharge: 1, hitsToHalve: 3, criticalEffect: "extraHits", mirroredShrines: true },
    fighters: [
      { class: "troll", might: 20, profile: { base: 3, armour: 1, regeneration: 3 } },
      { class: "imp", profile: { base: 0.5, extraActions: 3 } },
      { class: "slinger", profile: { range: 8 } },
      { class: "soldier" },
    ],
  });
  const rolling = after(match, { kind: "roll-off" });
  expect(rolling.moments.at(-1)?.entry.faces).toEqual([3, 5]);
});

test("the version 1 grid game opens whole in the middle of an activation", () => {
  const opened = readRecord(gridSchemas, text("grid-game", 1));
  if (!opened.ok) throw new Error(opened.refusal.message);
  expect(stateOf(opened.value)).toMatchObject({
    round: 3,
    points: { A: 1, B: 0 },
    step: {
      kind: "act",
      side: "B",
      left: 2,
      reply: 4,
      activation: { figure: "b8", moved: false, attacked: false, disengaged: false },
    },
    figures: [6, 5, 5, 5, 3, 3, 3, 2, 2, 2, 4, 3, 3, 3, 3, 3, 3, 3, 3, 3].map((life) => ({ life })),
  });
});

test.each(FORMATS)("every version of a %s has a sample that opens", (kind, format) => {
  for (let version = 1; version <= format.migrations.length + 1; version++)
    expect(readItem(format, text(kind, version))).toMatchObject({ ok: true });
});

test("the version 1 items hold what they did", () => {
  expect(readItem(WARBAND_FORMAT, text("warband", 1))).toMatchObject({
    value: {
      name: "Marsh Wardens",
      colour: "green",
      trait: "disciplined",
      fighters: [{ might: 30, icon: "dragon" }, { class: "soldier" }],
    },
  });
  expect(readItem(BATTLEFIELD_FORMAT, text("battlefield", 1))).toMatchObject({
    value: { ground: "meadow", terrain: [{ look: "pond", shape: { radius: 2 } }, { kind: "solid" }] },
  });
  expect(readItem(HOUSE_RULES_FORMAT, text("house-rules", 1))).toMatchObject({
    value: { name: "Club night", options: { rounds: 3, criticals: true, pointsB: 120 } },
  });
  expect(readItem(FORCE_FORMAT, text("force", 1))).toMatchObject({
    value: { colour: "teal", figures: [{ name: "Toll Keeper", life: 6, icon: "hood" }, { range: 5 }] },
  });
  expect(readItem(MAP_FORMAT, text("map", 1))).toMatchObject({
    value: { size: 8, walls: { length: 2 }, cover: [{ x: 6, y: 3 }], objectives: [{ x: 3, y: 4 }] },
  });
  expect(readItem(CREATURE_FORMAT, text("creature", 1))).toMatchObject({
    value: { toughness: "11 (3)", attacks: [{ damage: "Str+d4" }, { skill: "no roll" }] },
  });
  expect(readItem(EXPERIMENT_FORMAT, text("experiment", 1))).toMatchObject({
    value: {
      seed: 7,
      games: 20,
      matchUp: {
        armies: [{ name: "Marsh Wardens" }, { name: "Reed Cutters" }],
        options: { criticals: true },
      },
      changed: { battlefields: [{ ground: "meadow" }], options: { criticals: false } },
    },
  });
});

test.each([
  ['"novice"', '"expert"', "matchUp.bots.0 can't be “expert”"],
  ['"changed"', '"other"', "changed is missing"],
  ['"radius":2', '"radius":-2', "piece 1 of the terrain"],
])("an experiment with %s made %s is refused with the cause", (from, to, cause) => {
  expect(readItem(EXPERIMENT_FORMAT, text("experiment", 1).replace(from, to))).toMatchObject({
    refusal: { message: expect.stringContaining(cause) },
  });
});

test.each(FORMATS)("a %s opens from a fenced block, and a comment above it is named", (kind, format) => {
  const plain = text(kind, 1);
  expect(readItem(format, `\`\`\`json\n${plain}\n\`\`\`\n`)).toEqual(readItem(format, plain));
  expect(readItem(format, `// Mine\n${plain}`)).toMatchObject({
    refusal: { code: "damaged", message: expect.stringContaining("opens with a comment") },
  });
});

test("every version of the backup has a sample that opens", async () => {
  for (let version = 1; version <= BACKUP_FORMAT.migrations.length + 1; version++) {
    const backup = openBackup(JSON.parse(text("backup", version)));
    const items = backup.ok && (await Promise.all(backup.value.items.map((read) => read())));
    expect(items).toMatchObject(Array(4).fill({ ok: true }));
  }
});
