import { spawnSync } from "node:child_process";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { scratchProject } from "./scratch";

/** A folder, what it imports (ours begin with `src/`), and the rule that this breaks, if any. */
const IMPORTS: [string, string, string?][] = [
  ["might/ui", "src/board"],
  ["might/ui", "src/base/core"],
  ["might/store", "zustand"],
  ["might/store", "src/shared/session"],
  ["board", "src/base/geometry"],
  ["board", "react-konva/lib/ReactKonvaCore"],
  ["cli", "node:fs"],
  ["cli", "src/lab/run"],
  ["lab/run", "src/grid/rules"],
  ["might/content", "src/might/rules"],
  ["might/rules", "src/might/missions"],
  ["shared/table", "src/shared/kit"],
  ["might/rules", "src/might/content", "imports-run-one-way"],
  ["might/missions", "src/might/rules", "imports-run-one-way"],
  ["grid/words", "src/grid/bots", "imports-run-one-way"],
  ["grid/store", "src/grid/ui", "imports-run-one-way"],
  ["app/home", "src/cli", "imports-run-one-way"],
  ["might/rules", "src/grid/rules", "imports-run-one-way"],
  ["grid/ui/cards", "src/might/words", "imports-run-one-way"],
  ["might/ui", "src/pools/words", "imports-run-one-way"],
  ["might/ui", "src/lab/ui", "imports-run-one-way"],
  ["shared/table", "src/might/rules", "imports-run-one-way"],
  ["shared/table", "src/shared/editors", "imports-run-one-way"],
  ["shared/storage", "src/shared/library", "imports-run-one-way"],
  ["board", "src/shared/kit", "imports-run-one-way"],
  ["base/match", "src/might/rules", "imports-run-one-way"],
  ["app/home", "src/might/ui", "app-meets-games-once"],
  ["might/ui", "konva", "only-board-imports-konva"],
  ["shared/table", "react-konva/lib/ReactKonvaCore", "only-board-imports-konva"],
  ["might/words", "react", "no-browser-below-store"],
  ["might/bots", "src/shared/kit", "no-browser-below-store"],
  ["lab/run", "src/might/store", "no-browser-below-store"],
  ["base/match", "zustand/vanilla", "no-browser-below-store"],
  ["base/files", "idb", "no-browser-below-store"],
  ["shared/storage", "node:fs", "only-cli-imports-node"],
  ["misc", "src/base/core", "every-folder-has-a-place"],
  ["shared/misc", "src/base/core", "every-folder-has-a-place"],
  ["might/ui", "./absent", "no-missing-modules"],
];

const importer = (index: number) => `src/${IMPORTS[index]![0]}/example${index}.ts`;

let broken: string[];

/** Each line is a rule that is broken, and the import that breaks it. */
function check(files: Record<string, string>) {
  const { stdout, status } = spawnSync(process.execPath, [join(root, ".ci/check-imports.js")], {
    cwd: scratchProject(files),
    encoding: "utf8",
  });
  return { status, lines: stdout.trim().split("\n") };
}

beforeAll(() => {
  const files: Record<string, string> = {};
  IMPORTS.forEach(([folder, target], index) => {
    const ours = target.startsWith("src/");
    if (ours) files[`${target}/thing.ts`] = "export type Thing = number;";
    const path = ours ? `${posix.relative(`src/${folder}`, target)}/thing` : target;
    files[importer(index)] = `import type { Thing } from "${path}";`;
  });
  // Together, the examples make cycles of folders, which are tested on their own.
  broken = check(files).lines.filter((line) => !line.startsWith("no-folder-cycles"));
});

IMPORTS.forEach(([folder, target, rule], index) => {
  test(`${folder} ${rule ? "may not" : "may"} import ${target}`, () => {
    const rules = broken
      .filter((line) => line.includes(`: ${importer(index)}`))
      .map((line) => line.split(":")[0]);
    expect(rules).toEqual(rule ? [rule] : []);
  });
});

test.each([
  ["two files", "no-cycles", { "a.ts": "./b", "b.ts": "./a" }],
  ["two folders", "no-folder-cycles", { "a/x.ts": "../b/y", "b/x.ts": "../a/y", "a/y.ts": "", "b/y.ts": "" }],
  [
    "a folder and its child",
    "no-folder-cycles",
    { "x.ts": "./a/y", "a/x.ts": "../y", "a/y.ts": "", "y.ts": "" },
  ],
  [
    "three folders",
    "no-folder-cycles",
    { "a/x.ts": "../b/y", "b/x.ts": "../c/x", "c/x.ts": "../a/y", "a/y.ts": "", "b/y.ts": "" },
  ],
])("%s may not import each other", (_, rule, imports) => {
  const files = Object.entries(imports).map(([path, target]) => [
    `src/base/${path}`,
    target && `import "${target}";`,
  ]);
  const { status, lines } = check(Object.fromEntries(files));
  expect(status).toBe(1);
  expect(lines[0]).toMatch(new RegExp(`^${rule}:`));
});
