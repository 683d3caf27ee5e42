import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { fileToSave } from "../../src/cli/save-file";
import { CLUB_RULES, versionFor } from "../../src/might/content/club";
import { DRAGON_TEMPLE } from "../../src/might/content/warbands";
import { scratchProject } from "../tooling/scratch";

const rulesFile = (options: object) =>
  JSON.stringify({ format: "might-and-fate/house-rules", version: 1, name: "Mine", options });

// Tiny games, so that a whole search takes a few seconds.
const cwd = scratchProject({
  "tiny.json": rulesFile({ rounds: 1, shrineCount: 3, points: 8, startingFateA: 16 }),
  "duel.json": rulesFile({ rounds: 1, shrineCount: 3, points: 8, maxFighters: 1, killVp: 20 }),
  "club.json": rulesFile({ ...CLUB_RULES.options, startingFateB: 9 }),
  "weak.csv": "name,class,might\nRat,Warrior,2\n",
  "strong.csv": "name,class,might\nOx,Warrior,8\n",
  "ogres.json": rulesFile({ classes: { ogre: { name: "Ogre", rarity: "basic", speed: 2, base: 3 } } }),
  "horde.csv": "name,class,might,count\nOg,Ogre,1,16\n",
  "kept/old.json": "old",
});

beforeAll(async () => {
  await build({ root, mode: "cli", logLevel: "error", build: { outDir: join(cwd, "cli") } });
});

const argsOf = (line: string) => ["cli/main.js", ...line.split(" ")];
const run = (line: string) => spawnSync(process.execPath, argsOf(line), { cwd, encoding: "utf8" });
const text = (file: string) => readFileSync(join(cwd, file), "utf8");

const PAIR = "--a weak.csv --b strong.csv";

test("fair gives one answer with any number of workers, and sim finds its rules even", () => {
  const [one, two] = [1, 2].map((workers) => {
    const file = `new/fair-${workers}.json`;
    const { stdout, stderr, status } = run(
      `fair ${PAIR} --rules tiny.json --workers ${workers} --json --save ${file}`,
    );
    expect([stderr, status]).toEqual(["", 0]);
    return { printed: JSON.parse(stdout), saved: text(file) };
  });
  expect(one).toEqual(two);
  expect(one?.printed).toEqual({ before: expect.any(Number), after: expect.closeTo(0.5, 0.7), games: 600 });
  expect(one?.printed.before).toBeGreaterThan(0.9);
  const { stdout } = run(`sim ${PAIR} --rules new/fair-1.json --seed 2 --games 200 --workers 1 --json`);
  expect(Math.abs(JSON.parse(stdout).score - 0.5)).toBeLessThanOrEqual(0.08);
}, 120_000);

test("improve saves a warband that carries its rules, and sim agrees with its claim", () => {
  const { stdout, status } = run(
    `improve --a weak.csv --b weak.csv --rules duel.json --workers 1 --json --save better.json`,
  );
  const { before, after, games } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(after).toBeGreaterThan(before + 0.2);
  expect(games).toBeLessThanOrEqual(3000);
  const checked = run("sim --a better.json --b weak.csv --seed 2 --games 100 --workers 1 --json");
  expect(checked.stderr).toContain("“Mine”, which better.json carries");
  expect(Math.abs(JSON.parse(checked.stdout).score - after)).toBeLessThan(0.1);
}, 120_000);

test.each([
  ["improve --save kept", "This is a folder, not a file."],
  ["fair --save kept", "This is a folder, not a file."],
  ["fair --save weak.csv/rules.json", "Part of its path is a file, not a folder."],
  ["fair --a horde.csv --rules ogres.json", "too large to deploy"],
  ["fair --save -", "Give the name of a file."],
  ["fair --a - --b -", "Only one of --a, --b and --rules"],
  ["fair --rules tiny.json --save kept/old.json", "Dragon Temple is not a legal warband"],
])("%s is refused", (line, cause) => {
  expect(run(line)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  expect(text("kept/old.json")).toBe("old");
});

test("a file is untouched until it is saved, and is then replaced through its link", () => {
  const link = join(cwd, "link.json");
  fileToSave(join(cwd, "linked/real.json"))("first");
  symlinkSync(join(cwd, "linked/real.json"), link);
  const save = fileToSave(link);
  expect(text("linked/real.json")).toBe("first");
  save("second");
  expect([text("linked/real.json"), lstatSync(link).isSymbolicLink()]).toEqual(["second", true]);
  expect(readdirSync(join(cwd, "linked"))).toEqual(["real.json"]);
});

test.each(["club", "club.json"])("under --rules %s, a ready warband is its Club version", (rules) => {
  const folder = `games-${rules}`;
  const { stdout } = run(
    `sim --a dragon-temple --rules ${rules} --bots novice,novice --games 2 --workers 1 --json --save ${folder}`,
  );
  const games = readdirSync(join(cwd, folder)).map((file) => JSON.parse(text(join(folder, file))));
  expect(games[0].setup.warbands.A.fighters).toEqual(versionFor(DRAGON_TEMPLE, CLUB_RULES.options).fighters);
  expect(games[0].setup.warbands.A.fighters).not.toEqual(DRAGON_TEMPLE.fighters);
  expect(JSON.parse(stdout).faults).toBe(0);
});
