import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { scratch } from "./scratch";

// The real script, under the real npm, with nothing to install or build and a program that prints its arguments.
const cwd = scratch({
  "package.json": JSON.stringify({ type: "module", scripts: { start: "node scripts/start.js" } }),
  "dist/cli/main.js": "console.log(process.argv.slice(2).join(' '));",
});
cpSync(join(root, "scripts"), join(cwd, "scripts"), { recursive: true });
writeFileSync(join(cwd, "scripts/dependencies.js"), "export function ensureInstalled() {}");
writeFileSync(join(cwd, "scripts/freshness.js"), "export function ensureBuilt() {}");

const start = (typed: string) =>
  spawnSync(`npm start --silent ${typed}`, { cwd, shell: true, encoding: "utf8" });

test.each([
  ["-- --port 5000 --no-open", "--port 5000 --no-open"],
  ["--port 5000 --no-open", "--no-open --port 5000"],
  ["serve --port=5000", "serve --port 5000"],
  ["-p 5000", "--port 5000"],
  ["--port five", "--port five"],
  ["-- sim --json", "sim --json"],
])("npm start %s runs with %s", (typed, given) => {
  expect(start(typed).stdout.trim()).toBe(given);
});

test("flags that can't be put back are refused, not ignored", () => {
  const { status, stdout, stderr } = start("sim --missions");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("In PowerShell, quote the dashes");
});
