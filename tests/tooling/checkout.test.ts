import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/run.js";
import { scratch } from "./scratch";

const KEPT = [".gitattributes", ".ci", "docs", "public", "scripts", "tests/saves", "tests/might/files"];

test("a clone made with Git's defaults on Windows has the same bytes", () => {
  const [origin, clone] = [scratch({}), scratch({})];
  for (const path of KEPT.filter((each) => existsSync(join(root, each))))
    cpSync(join(root, path), join(origin, path), { recursive: true });
  const files = readdirSync(origin, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(origin, path)).isFile(),
  );
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: origin, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("checkout-index", "--all", `--prefix=${clone}/`);

  expect(files.length).toBeGreaterThan(50);
  const changed = files.filter(
    (path) => !readFileSync(join(clone, path)).equals(readFileSync(join(root, path))),
  );
  expect(changed).toEqual([]);
});
