import { Command } from "commander";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import type { GameTypes } from "../../src/base/core/game";
import { writeRecord } from "../../src/base/files/record";
import { branch } from "../../src/base/match/branch";
import { play, stateOf, withDiceMode, withNextDice } from "../../src/base/match/match";
import type { Entry, GameRecord, Played } from "../../src/base/match/record";
import { undo } from "../../src/base/match/undo";
import { addReplayCommand, checkFile } from "../../src/cli/replay";
import { might, type Might } from "../../src/might/rules/game";
import { gridGame } from "../grid/files/played";
import { after, deployed, playedOn } from "../might/files/played";
import { allowed } from "../might/rules/scenario";

const sample = (name: string) => fileURLToPath(new URL(`../saves/${name}.json`, import.meta.url));
const ready = deployed();
const begun = playedOn(ready, 3, 60);
const setUp = ready.moments.length;

function checked(record: GameRecord<Might>) {
  return allowed(checkFile(writeRecord(record)));
}

function failure(record: GameRecord<Might>): string {
  const result = checkFile(writeRecord(record));
  return result.ok ? "It passed" : result.refusal;
}

/** The game with the first roll-off of round 1 changed. */
function tampered(change: (entry: Played<Might>) => Entry<Might>, { record } = begun): GameRecord<Might> {
  return { ...record, entries: record.entries.with(setUp, change(record.entries[setUp] as Played<Might>)) };
}

async function run(...args: string[]) {
  const out = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const program = new Command();
  addReplayCommand(program);
  await program.parseAsync(["replay", ...args], { from: "user" });
  return {
    status: process.exitCode ?? 0,
    out: out.mock.calls.join("\n"),
    error: error.mock.calls.join("\n"),
  };
}

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

test("prints only the winner, the score and the commands, and no secret VP", async () => {
  expect(await run(sample("secrets-1"), "--json")).toEqual({
    status: 0,
    out: '{"winner":null,"score":{"A":0,"B":0},"commands":73}',
    error: expect.stringContaining("still secret"),
  });
});

test.each([
  ["absent", "no such file"],
  ["warband-1", "not a saved game"],
])("%s exits 1 with the cause", async (name, cause) => {
  expect(await run(sample(name), "--json")).toEqual({
    status: 1,
    out: "",
    error: expect.stringContaining(cause),
  });
});

test("a finished game of either kind gives the result that it declared, counting no undone command", () => {
  const conceded = after(begun, { kind: "concede", side: "A" });
  const squares = gridGame(2, () => false);
  for (const { record, moments } of [conceded, squares]) {
    const declared = moments.at(-1)!.entry.events.find((event) => event.kind === "game-over")!;
    const score = "score" in declared ? declared.score : declared.points;
    expect(record.entries.some(({ kind }) => kind === "undo" || kind === "take-back")).toBe(true);
    expect(allowed(checkFile(writeRecord<GameTypes>(record)))).toMatchObject({
      verdict: { winner: declared.winner, score, commands: moments.length },
      notes: [],
    });
  }
});

test("a branch is checked against both of its seeds", () => {
  const { record } = playedOn(branch(begun, setUp + 10, { id: "branch", seed: 77 }), 4, 30);
  expect(checked(record).notes).toEqual([]);
  const entries = record.entries.filter(({ kind }) => kind !== "dice");
  expect(failure({ ...record, entries })).toContain("but the game's dice give");
});

test("edits, loaded dice, real dice and a prepared position pass, each with a note", () => {
  const edited = after(ready, { kind: "edit", edit: { kind: "purse", side: "A", value: 9 } });
  expect(checked(playedOn(edited, 1, 10).record).notes).toEqual(["The game was edited."]);

  const mixed = withDiceMode(withNextDice(ready, [6]), "real");
  const rolled = allowed(play(might, mixed, { kind: "roll-off" }, false, [1]));
  expect(rolled.moments.at(-1)!.entry.faces).toEqual([6, 1]);
  expect(checked(rolled.record).notes).toEqual([
    "The game was edited.",
    expect.stringContaining("Real dice"),
  ]);

  const prepared = { ...ready.record, opening: { state: stateOf(begun), events: [] }, entries: [] };
  expect(checked(prepared).notes).toEqual([expect.stringContaining("prepared position")]);
});

test.each<[string, (entry: Played<Might>) => Entry<Might>, RegExp]>([
  [
    "other faces",
    (entry) => ({ ...entry, faces: entry.faces.map((face) => (face % 6) + 1) }),
    /the game's dice give/,
  ],
  ["too few real faces", (entry) => ({ ...entry, real: true, faces: [3] }), /records 1 face, but rolls 2/],
  ["faces that were never loaded", (entry) => ({ ...entry, loaded: 2 }), /rules give, at loaded/],
  [
    "a refused command",
    (entry) => ({ ...entry, command: { kind: "defend" } }),
    /\(defend, entry \d+\) fails: \w/,
  ],
  ["other events", (entry) => ({ ...entry, events: [] }), /rules give, at events/],
  [
    "another state",
    (entry) => ({ ...entry, patch: [...entry.patch, { path: ["fate", "A"], value: 50 }] }),
    /rules give, at state\.fate\.A/,
  ],
  ["an impossible face", (entry) => ({ ...entry, faces: [7, 1] }), /damaged: in entry/],
])("a command with %s is named", (_, change, cause) => {
  const message = failure(tampered(change));
  expect(message).toMatch(new RegExp(`^Command ${setUp + 1} `));
  expect(message).toMatch(cause);
});

test("a command that was taken back is checked too", () => {
  const takenBack = undo(after(ready, { kind: "roll-off" }));
  expect(failure(tampered((entry) => ({ ...entry, events: [] }), takenBack))).toContain("at events");
});

test("a broken rule is named before later damage, and so is a change of revision", () => {
  const record = tampered((entry) => ({ ...entry, events: [] }));
  const entries = [...record.entries, { kind: "undo", to: 9999 } as const];
  expect(failure({ ...record, revision: 0, entries })).toMatch(
    new RegExp(`^Command ${setUp + 1} .*under revision 0 of the rules`),
  );
});

test.each(["game-1", "grid-game-1"])("the sample %s follows the rules", (name) => {
  expect(checkFile(readFileSync(sample(name)))).toMatchObject({ ok: true });
});
