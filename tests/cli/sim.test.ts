import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { openRecord } from "../../src/base/files/record";
import { stateOf } from "../../src/base/match/match";
import { gridSchemas } from "../../src/grid/files/game";
import { mightSchemas } from "../../src/might/files/game";
import { allowed } from "../might/rules/position";
import { scratchProject } from "../tooling/scratch";

const rulesFile = (options: object) =>
  JSON.stringify({ format: "might-and-fate/house-rules", version: 1, name: "Mine", options });
const ogres = { classes: { ogre: { name: "Ogre", rarity: "basic", speed: 2, base: 3 } } };
const carrying = (name: string, options: object) =>
  JSON.stringify({
    format: "might-and-fate/warband",
    version: 1,
    name: "Band",
    fighters: [{ name: "Og", class: "ogre", might: 9 }],
    rules: { name, options },
  });

const cwd = scratchProject({
  "ogres.json": rulesFile({ ...ogres, pointsA: 20, startingFateA: 9 }),
  "short.json": rulesFile({ rounds: 2 }),
  "poor.json": rulesFile({ pointsB: 50 }),
  "traits.json": rulesFile({ traits: true }),
  "typo.json": rulesFile({ round: 2 }),
  "ogre.csv": "name,class,might\nOg,Ogre,9\n",
  "horde.csv": "name,class,might,count\nOg,Ogre,1,16\n",
  "carrier.json": carrying("Ogres", ogres),
  "rival.json": carrying("Rival", { ...ogres, rounds: 2 }),
  "pack.csv": "name,class,might,count\nRat,Beast,3,1\nHound,Beast,8,1\nWolf,Beast,9,0\n",
  "giants.csv": "name,class,might\nGiant,Monster,60\nGiant,Monster,60\n",
  "misspelt.csv": "name,class,might\nRobin,Bowman,5\n",
});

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

const savedIn = (folder: string) =>
  readdirSync(join(cwd, folder)).map((file) => JSON.parse(readFileSync(join(cwd, folder, file), "utf8")));

test("the grid game swaps the bots' seats, and the score is the first bot's in the saved games", () => {
  const { status, stdout } = sim(
    "--game grid --bots veteran,novice --games 4 --json --workers 1 --save grid",
  );
  const ends = savedIn("grid").map((record) => stateOf(allowed(openRecord(gridSchemas, record))));
  expect(ends.map(({ step }) => step.kind)).toEqual(["over", "over", "over", "over"]);
  const wins = ends.filter(({ step }, index) => step.kind === "over" && step.winner === "ABAB"[index]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 4, faults: 0, score: wins.length / 4 });
  expect(status).toBe(0);
});

test("edge is the score of whoever picked the edge in the saved games", () => {
  const { stdout } = sim("--bots novice,novice --games 6 --json --workers 1 --save edge");
  const shares = savedIn("edge").map((record) => {
    const match = allowed(openRecord(mightSchemas, record));
    const at = match.moments.findIndex(({ entry }) => entry.command.kind === "pick-edge");
    const picking = stateOf({ ...match, moments: match.moments.slice(0, at) }).step;
    const { step } = stateOf(match);
    if (picking.kind !== "edge" || step.kind !== "over") throw new Error("Not a whole game");
    return step.winner === "draw" ? 0.5 : Number(step.winner === picking.side);
  });
  expect(JSON.parse(stdout).edge).toBe(shares.reduce((sum, share) => sum + share) / 6);
});

test("a warband from a file plays from each seat, with a note of what was left out", () => {
  const { status, stdout, stderr } = sim(
    "--a pack.csv --b invaders --bots novice,novice --games 2 --workers 1 --save pack",
  );
  const seats = savedIn("pack").map((record) =>
    stateOf(allowed(openRecord(mightSchemas, record)))
      .fighters.filter(({ name }) => name === "Rat" || name === "Hound")
      .map(({ side }) => side),
  );
  expect(seats).toEqual([
    ["A", "A"],
    ["B", "B"],
  ]);
  expect(stderr).toMatch(/^note: pack.csv, line 4: Left out .*Wolf/);
  expect(stdout).toMatch(/^pack scored .*2 games, 0 faults/i);
  expect(status).toBe(0);
});

test.each([
  ["--a giants.csv", "giants.csv is not a legal warband"],
  ["--b misspelt.csv", "misspelt.csv, line 2: “Bowman” is not a class"],
  ["--bots veteran", "Give two of novice, veteran, master"],
  ["--a dragon", '"dragon" is neither a file nor one of dragon-temple'],
  ["--save pack.csv", "It is a file, not a folder"],
  ["--game grid --missions", "The grid game has no missions"],
])("%s is refused with the cause", (flags, message) => {
  expect(sim(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

const SAVES = join(root, "tests/saves");
const SHORT = ["sim", "--game", "grid", "--bots", "novice,novice", "--games", "2", "--workers", "1"];
const PRINTING = [
  ["replay", "--json", join(SAVES, "game-1.json")],
  ["warband", join(SAVES, "warband-1.csv")],
  SHORT,
  ["--version"],
  ["warband", "--help"],
];

test.each(PRINTING)("%s %s fails when its output can't be written", (...args) => {
  // Every system refuses a write to a file that is open for reading.
  const output = openSync(join(cwd, "pack.csv"), "r");
  const { status, stderr } = spawnSync(process.execPath, ["cli/main.js", ...args], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", output, "pipe"],
  });
  closeSync(output);
  expect(stderr.match(/^error: .*/gm)).toEqual(["error: Cannot write the output: It is not open for that."]);
  expect(status).toBe(2);
});

test("a closed pipe is no failure, and leaves the verdict as it is", async () => {
  for (const [file, verdict] of [
    [join(SAVES, "warband-1.csv"), 0],
    ["giants.csv", 1],
  ] as const) {
    const child = spawn(process.execPath, ["cli/main.js", "warband", file], { cwd });
    child.stdout.destroy();
    const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect([said.join(""), status]).toEqual(["", verdict]);
  }
});

test.each([
  [[...SHORT, "--save", ""], "Give the name of a folder."],
  [[...SHORT, "--save", "pack.csv/games"], "Part of its path is a file, not a folder."],
  [[...SHORT, "--save", "taken"], "This is a folder, not a file."],
  [["replay", "x".repeat(300)], "Its name is too long."],
  [["warband", "pack.csv/more"], "Part of its path is a file, not a folder."],
])("a file error has a plain cause (%#)", (args, cause) => {
  mkdirSync(join(cwd, "taken/grid-1-1.json"), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, ["cli/main.js", ...args], { cwd, encoding: "utf8" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\bE[A-Z]{4,}/);
  expect(status).not.toBe(0);
});

test("a name can neither flood the terminal nor turn its line round, and JSON keeps it whole", () => {
  const name = `Orcs\u202e${"W".repeat(500)}`;
  const input = JSON.stringify({ ...JSON.parse(readFileSync(join(SAVES, "warband-1.json"), "utf8")), name });
  const printed = (...args: string[]) =>
    spawnSync(process.execPath, ["cli/main.js", "warband", "-", ...args], { cwd, input, encoding: "utf8" })
      .stdout;
  expect(printed()).toMatch(/^OrcsW{25}…W{10}: /);
  const json = printed("--json");
  expect(json).not.toContain("\u202e");
  expect(JSON.parse(json).name).toBe(name);
});

const QUICK = "--bots novice,novice --games 2 --workers 1";

test("house rules are played, and a handicap follows --a from seat to seat", () => {
  expect(sim(`--rules ogres.json --a ogre.csv --missions ${QUICK} --save ogres`).status).toBe(0);
  expect(savedIn("ogres").map(({ setup }) => setup.options)).toMatchObject([
    { ...ogres, startingFateA: 9, startingFateB: null, missions: "competitive", rounds: 5 },
    { startingFateA: null, startingFateB: 9 },
  ]);
});

test.each([
  ["--rules short.json --missions", { missions: "competitive", rounds: 2 }],
  ["--rules attrition --missions", { mightPerHit: 2, rounds: 5 }],
  ["--b carrier.json", ogres],
])("%s sets the options", (flags, options) => {
  const folder = flags.replace(/\W/g, "");
  expect(sim(`${flags} ${QUICK} --save ${folder}`).status).toBe(0);
  expect(savedIn(folder)[0].setup.options).toMatchObject(options);
});

test.each([
  ["--rules typo.json", /typo.json: .*“round” in options is not an option/],
  ["--rules poor.json", /^error: Invaders is not a legal warband under the rules “Mine”.* limit of 50/],
  ["--rules traits.json --a pack.csv", /pack.csv is not a legal warband.*traits on/],
  ["--a carrier.json --b rival.json", /“Ogres”.*“Rival”/],
  ["--rules ogres.json --a horde.csv", /too large to deploy/],
  ["--game grid --rules short.json", /Leave out --rules/],
])("%s is refused before any game", (flags, message) => {
  const { status, stdout, stderr } = sim(`${flags} ${QUICK}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain("fault");
});
