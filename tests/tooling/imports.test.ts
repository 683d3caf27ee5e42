import { spawnSync } from "node:child_process";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { scratchProject } from "./scratch";

/** A folder, what it imports (ours begin with `src/`), and the rule that this breaks, if any. */
const IMPORTS: [string, string, string?][] = [
  ["ui", "src/board"],
  ["ui", "src/core"],
  ["store", "zustand"],
  ["board", "src/geometry"],
  ["board", "react-konva/lib/ReactKonvaCore"],
  ["cli", "node:fs"],
  ["content", "src/rules/might"],
  ["rules/might", "src/rules/missions"],
  ["core", "src/geometry", "imports-run-down-the-layers"],
  ["rules/might", "src/content", "imports-run-down-the-layers"],
  ["words", "src/bots", "imports-run-down-the-layers"],
  ["store", "src/ui", "imports-run-down-the-layers"],
  ["ui", "src/cli", "nothing-imports-cli"],
  ["store", "src/board", "only-ui-imports-board"],
  ["ui", "konva", "only-board-imports-konva"],
  ["ui", "react-konva/lib/ReactKonvaCore", "only-board-imports-konva"],
  ["board", "src/rules/might", "board-knows-no-rules"],
  ["rules/might", "src/rules/grid", "games-stay-apart"],
  ["rules/grid", "src/rules/might", "games-stay-apart"],
  ["ui/grid/cards", "src/words/might", "games-stay-apart"],
  ["ui/home/might", "src/store/grid", "games-stay-apart"],
  ["files/grid", "src/files/might", "games-stay-apart"],
  ["ui/grid", "src/rules/grid"],
  ["ui/shell", "src/ui/grid"],
  ["rules/missions", "src/rules/might", "missions-know-no-game"],
  ["match", "src/rules/might", "match-is-handed-its-game"],
  ["words", "react", "no-browser-libraries-below-store"],
  ["match", "zustand/vanilla", "no-browser-libraries-below-store"],
  ["files", "idb", "no-browser-libraries-below-store"],
  ["store", "node:fs", "only-cli-imports-node"],
  ["misc", "src/core", "every-folder-has-a-layer"],
  ["ui", "./absent", "no-missing-modules"],
];

const importer = (index: number) => `src/${IMPORTS[index]![0]}/example${index}.ts`;
let violations: { from: string; rule: { name: string; severity: string } }[];

beforeAll(() => {
  const files: Record<string, string> = { "src/lab/a.ts": 'import "./b";', "src/lab/b.ts": 'import "./a";' };
  IMPORTS.forEach(([folder, target], index) => {
    const ours = target.startsWith("src/");
    if (ours) files[`${target}/thing.ts`] = "export type Thing = number;";
    const path = ours ? `${posix.relative(`src/${folder}`, target)}/thing` : target;
    files[importer(index)] = `import type { Thing } from "${path}";`;
  });
  const cruiser = join(root, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const { stdout } = spawnSync(
    process.execPath,
    [cruiser, "src", "--config", join(root, ".ci/imports.js"), "--output-type", "json"],
    { cwd: scratchProject(files), encoding: "utf8" },
  );
  violations = JSON.parse(stdout).summary.violations;
});

function brokenBy(prefix: string): string[] {
  return violations
    .filter(({ from, rule }) => from.startsWith(prefix) && rule.severity === "error")
    .map(({ rule }) => rule.name);
}

IMPORTS.forEach(([folder, target, rule], index) => {
  test(`${folder} ${rule ? "may not" : "may"} import ${target}`, () => {
    expect(brokenBy(importer(index))).toEqual(rule ? [rule] : []);
  });
});

test("a cycle is refused, even within a folder", () => {
  expect(brokenBy("src/lab/")).toContain("no-cycles");
});
