import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { mightSchemas } from "../../src/files/might/game";
import { openRecord } from "../../src/files/record";
import { stateOf } from "../../src/match/match";
import { allowed } from "../rules/might/position";
import { scratchProject } from "../tooling/scratch";

const cwd = scratchProject({});

beforeAll(async () => {
  await build({ root, mode: "cli", logLevel: "error", build: { outDir: join(cwd, "cli") } });
});

const sim = (flags: string) =>
  spawnSync(process.execPath, ["cli/main.js", "sim", ...flags.split(" ")], { cwd, encoding: "utf8" });

test("any number of workers plays the same games, and saves them as records that open", () => {
  const [one, two] = [1, 2].map((workers) => {
    const { stdout, stderr } = sim(
      `--bots novice,novice --games 4 --json --workers ${workers} --save ${workers}`,
    );
    expect(stderr).toContain("4 of 4 games");
    const folder = join(cwd, String(workers));
    const records = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
    return { ...JSON.parse(stdout), seconds: 0, records };
  });
  expect(one).toEqual(two);
  expect(one).toMatchObject({ games: 4, faults: 0, records: { length: 4 } });
  expect(stateOf(allowed(openRecord(mightSchemas, JSON.parse(one.records[0])))).step.kind).toBe("over");
});

test.each([
  ["--bots veteran", "Give two of novice, veteran, master"],
  ["--a dragon", '"dragon" is neither a file nor one of dragon-temple'],
  ["--game grid --missions", "The grid game has no missions"],
])("%s is refused with the cause", (flags, message) => {
  expect(sim(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
