import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { workbook } from "../might/files/lists/reading";
import { scratchProject } from "../tooling/scratch";

const outDir = join(scratchProject({}), "cli");
const cwd = join(root, "tests/might/files/lists/samples");

beforeAll(async () => {
  await build({ root, mode: "cli", logLevel: "error", build: { outDir } });
});

function run(args: string[], input?: Uint8Array) {
  return spawnSync(process.execPath, [join(outDir, "main.js"), "warband", ...args], {
    cwd,
    input,
    encoding: "utf8",
  });
}

test("a legal workbook on standard input exits 0, with one entry a fighter", () => {
  const List = [["Pack"], ["Qty", "Name", "Class", "Might"], [2, "Rat", "beast", 3]];
  const { status, stdout } = run(["-", "--json"], workbook({ List }));
  const rat = { name: "Rat", class: "Beast", might: 3 };
  expect(JSON.parse(stdout)).toEqual({
    name: "Pack",
    points: 6,
    legal: true,
    problems: [],
    fighters: [rat, rat],
  });
  expect(status).toBe(0);
});

test("an illegal warband exits 1 with each problem", () => {
  const { status, stdout } = run(["illegal.txt"]);
  expect(stdout).toMatch(/5 fighters, 111 points, not legal[^]*11 over.*\n.*3 Rare.*\n.*Basic/);
  expect(status).toBe(1);
});

test.each([
  [["refused/unknown-class.csv", "--json"], "line 3: “Bowman” is not a class"],
  [["absent.csv"], "no such file"],
  [[], "missing required argument"],
])("%j exits 2 with the cause", (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("--rules judges it, in place of the rules that it carries", () => {
  const carrier = join(root, "tests/saves/warband-rules-1.json");
  const judged = (...args: string[]) => {
    const { status, stdout } = run([carrier, "--json", ...args]);
    const { points, legal } = JSON.parse(stdout);
    return { status, points, legal };
  };
  expect(judged()).toEqual({ status: 0, points: 43, legal: true });
  expect(judged("--rules", "author")).toEqual({ status: 1, points: 36, legal: false });
  const typed = run(["-", "--rules", "trolls"], Buffer.from("Grug (Troll 20)\nAl (Soldier 5)"));
  expect(typed.stdout).toContain("29 points, legal under Here be trolls");
  const rules = { format: "might-and-fate/house-rules", version: 1, name: "", options: { maxRare: 500 } };
  const bad = run([carrier, "--rules", "-"], Buffer.from(JSON.stringify(rules)));
  expect(bad).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("maxRare") });
});
