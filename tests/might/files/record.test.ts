import { describe, expect, test } from "vitest";
import { pick, seededRandom } from "../../../src/base/core/dice";
import { MAX_BYTES, type Contents } from "../../../src/base/files/read";
import { MAX_COMMANDS, writeRecord } from "../../../src/base/files/record";
import { openMatch, startMatch, stateOf } from "../../../src/base/match/match";
import { patched } from "../../../src/base/match/patch";
import { undo } from "../../../src/base/match/undo";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { mightSchemas } from "../../../src/might/files/game";
import { missionsFrom } from "../../../src/might/missions/mission";
import { might } from "../../../src/might/rules/game";
import { randomSetup } from "../rules/random-play";
import { allowed } from "../rules/scenario";
import { after, deployed, playedOn, readRecord } from "./played";

const read = (contents: Contents) => readRecord(mightSchemas, contents);
const opened = (value: unknown) => ({ ok: true, value });
const refused = (code: string, words: string) => ({
  ok: false,
  refusal: { code, message: expect.stringContaining(words) },
});

const game = playedOn(deployed(), 1, 30);
const text = writeRecord(game.record);

/** Reads the file with one value replaced or, with none, removed. */
function readAltered(path: string, value?: unknown) {
  return read(JSON.stringify(patched(JSON.parse(text), [{ path: path.split("."), value }])));
}

const entryWith = (...patch: unknown[]) => ({
  kind: "command",
  command: { kind: "end" },
  faces: [],
  events: [],
  patch,
});

describe("a game is read back as it was written", () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])("from a random set-up to the end, seed %i", (seed) => {
    const start = allowed(startMatch(might, randomSetup(seededRandom(seed)), { id: "random", seed }));
    const match = playedOn(start, seed);
    expect(stateOf(match).step.kind).toBe("over");
    expect(read(writeRecord(match.record))).toEqual(opened(match));
  });

  const named = deployed("named", 2, { ...QUICK_SETUP, players: { A: 'Zoë "<b>" 🎲', B: "龍\u0000\\" } });
  const json = writeRecord(named.record);
  test.each([
    ["text with a byte order mark", `\uFEFF${json}`],
    ["UTF-8", Buffer.from(json)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${json}\r\n`)],
    ["UTF-16 LE", Buffer.from(json, "utf16le")],
    ["UTF-16 LE with a mark", Buffer.from(`\uFEFF${json}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(json, "utf16le").swap16()],
    ["UTF-16 BE with a mark", Buffer.from(`\uFEFF${json}`, "utf16le").swap16()],
  ])("as %s, with any name", (_, contents) => {
    expect(read(contents)).toEqual(opened(named));
  });

  test("with fields that the schemas don't know", () => {
    const battlefield = { ...QUICK_SETUP.battlefield, note: "Drawn at the club" };
    const match = deployed("noted", 1, { ...QUICK_SETUP, battlefield });
    expect(read(writeRecord(match.record))).toEqual(opened(match));
  });

  test("without what was undone, if it has outgrown the limits", () => {
    const start = deployed();
    const undone = undo(after(start, { kind: "roll-off" })).record.entries.slice(-2);
    const entries = [...start.record.entries, ...Array.from({ length: MAX_COMMANDS }, () => undone).flat()];
    const long = after(openMatch({ ...start.record, entries }), { kind: "roll-off" });
    expect(read(writeRecord(long.record))).toEqual(opened(after(start, { kind: "roll-off" })));
  });
});

describe("a file that can't be read says why", () => {
  test.each([
    [" \n", "wrong-kind", "empty"],
    ["Name,Class,Might", "wrong-kind", "not JSON"],
    ["null", "wrong-kind", "names no format"],
    ['{"format":"might-and-fate/warband"}', "wrong-kind", "“might-and-fate/warband”"],
    ['{"format":"might-and-fate/game"}', "damaged", "version"],
    ['{"format":"might-and-fate/game","version":1,"id":"abc', "damaged", "stops before its end"],
  ])("%j", (contents, code, words) => {
    expect(read(contents)).toEqual(refused(code, words));
  });

  test("a picture", () => {
    expect(read(Uint8Array.of(0x89, 0x50, 0x4e, 0x47))).toEqual(refused("wrong-kind", "not text"));
  });

  test("a later version, whatever it holds", () => {
    expect(read('{"format":"might-and-fate/game","version":2}')).toEqual(
      refused("later-version", "version 2"),
    );
    expect(readAltered("game", "naval")).toEqual(refused("later-version", "“naval”"));
  });

  test("one byte over 10 MB", () => {
    expect(read(text.padEnd(MAX_BYTES)).ok).toBe(true);
    expect(read(text.padEnd(MAX_BYTES + 1))).toEqual(refused("too-large", "10 MB"));
  });

  test("one command over 20,000", () => {
    const withCommands = (length: number) =>
      readAltered(
        "entries",
        Array.from({ length }, () => entryWith()),
      );
    expect(withCommands(MAX_COMMANDS).ok).toBe(true);
    expect(withCommands(MAX_COMMANDS + 1)).toEqual(refused("too-large", "20,000 commands"));
  });

  test.each<[string, string, unknown]>([
    ["dice.seed is missing", "dice.seed", undefined],
    ["id can't be “../home”", "id", "../home"],
    ["setup.players.A should be text", "setup.players.A", 3],
    ["its list of entries is missing", "entries", undefined],
    ["fighter “a3” is not of a class that its rules have", "opening.state.fighters.2.class", "wizard"],
    ["two fighters have the same id", "opening.state.fighters.1.id", "a1"],
    ["impossible shape", "opening.state.terrain.0.shape", { corners: [] }],
    ["in entry 1, faces.0 is over the limit of 6", "entries.0.faces.0", 7],
    ["in entry 1, it undoes a command that was never made", "entries.0", { kind: "undo", to: 0 }],
    ["no fighter “z9”", "entries.0.events", [{ kind: "defended", fighter: "z9" }]],
    ["far more than a game ever does", "extra", JSON.parse("[".repeat(99) + "]".repeat(99))],
  ])("%s", (words, path, value) => {
    expect(readAltered(path, value)).toEqual(refused("damaged", words));
  });

  test.each([
    ["does not fit", { path: ["fighters", 99, "might"], value: 1 }],
    ["the state is missing", { path: [] }],
    ["state.fate.A is under the minimum of 0", { path: ["fate", "A"], value: -1 }],
    ["a fighter has vanished", { path: ["fighters"], value: [] }],
    ["is alive but not on the board", { path: ["fighters", 0, "at"], value: null }],
    ["is off the board", { path: ["fighters", 0, "at"], value: { x: 40, y: 2 } }],
    ["no edges", { path: ["edges"], value: null }],
    ["there is no marker 6", { path: ["looted"], value: [6] }],
    [
      "Claim LZ mission has no marker",
      { path: ["missions"], value: missionsFrom([{ name: "claim-lz" }], "A", false) },
    ],
    ["round 9 of 4", { path: ["round"], value: 9 }],
  ])("a patch, even one since undone: %s", (words, change) => {
    const entries = [...game.record.entries, entryWith(change), { kind: "undo", to: game.moments.length }];
    expect(readAltered("entries", entries)).toEqual(refused("damaged", words));
  });

  test("patches that widen the state a little at a time", () => {
    const entries = Array.from({ length: 500 }, (_, n) => entryWith({ path: [`key${n}`], value: 1 }));
    expect(readAltered("entries", entries)).toEqual(refused("damaged", "far more"));
  });
});

function pathsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);
}

test("a file with any one value changed is refused, or plays on", () => {
  const random = seededRandom(7);
  const paths = pathsIn(JSON.parse(text));
  const values = [undefined, null, -1, 0, 3, 1e99, "", "b1", "__proto__", true, [], {}];
  const outcomes = new Set<boolean>();
  for (let trial = 0; trial < 400; trial++) {
    const result = readAltered(pick(paths, random), values[trial % values.length]);
    outcomes.add(result.ok);
    if (result.ok) playedOn(result.value, trial, 3);
  }
  expect(outcomes).toEqual(new Set([true, false]));
});
