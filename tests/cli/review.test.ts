import { Command } from "commander";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { writeRecord } from "../../src/base/files/record";
import { addReplayCommand } from "../../src/cli/replay";
import { addReviewCommand } from "../../src/cli/review";
import { GRID_SKIRMISH, gridGame } from "../base/review/games";

const sample = (name: string) => fileURLToPath(new URL(`../saves/${name}.json`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "review-"));
const game = gridGame(3, GRID_SKIRMISH);

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const FILE = saved("game.json", writeRecord(game.record));

async function run(...args: string[]) {
  const out = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const program = new Command();
  addReplayCommand(program);
  addReviewCommand(program);
  await program.parseAsync(args, { from: "user" });
  const result = {
    status: process.exitCode ?? 0,
    out: out.mock.calls.join("\n"),
    error: error.mock.calls.join("\n"),
  };
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return result;
}

afterAll(() => rmSync(folder, { recursive: true }));

test("prints only the chances and the loss, and with --quick the same chances alone", async () => {
  const full = JSON.parse((await run("review", FILE, "--json")).out) as { chances: number[] };
  const number = expect.any(Number) as number;
  const activations = game.moments.filter(({ entry }) => entry.command.kind === "activate");
  expect(full).toEqual({ chances: activations.map(() => number), loss: { A: number, B: number } });
  expect(JSON.parse((await run("review", FILE, "--json", "--quick")).out)).toEqual({ chances: full.chances });
});

test("in words, gives the paragraph and each mistake beside the better play", async () => {
  const { status, out } = await run("review", FILE);
  expect(status).toBe(0);
  expect(out).toMatch(/the match-up gives .* wins in 100/);
  expect(out).toMatch(/\n1\. .*cost about .*\n {3}Played: .*\n {3}Better: .*\n {3}\w/);
});

test("gives the chances of a Might game with secrets a round to a line, and notes the secrets", async () => {
  expect(await run("review", sample("secrets-1"), "--quick")).toEqual({
    status: 0,
    out: expect.stringMatching(/before each activation:\nRound 1:( [<>]?\d+%)+/) as string,
    error: expect.stringContaining("still secret") as string,
  });
});

test("gives a grid game's chances a turn to a line", async () => {
  expect((await run("review", sample("grid-game-1"), "--quick")).out).toMatch(/\nTurn 1:( [<>]?\d+%)+/);
});

test.each([
  ["an absent file", sample("absent")],
  ["a warband", sample("warband-1")],
  ["half a file", saved("half.json", writeRecord(game.record).slice(0, 900))],
  ["other dice", saved("dice.json", writeRecord({ ...game.record, dice: { mode: "seeded", seed: 99 } }))],
])("refuses %s as replay does", async (_, file) => {
  const refusal = await run("review", file, "--json");
  expect(refusal).toMatchObject({ status: 1, out: "" });
  expect(refusal).toEqual(await run("replay", file, "--json"));
});
