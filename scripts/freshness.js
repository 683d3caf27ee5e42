import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { aside, Failure, npm, root } from "./run.js";

const INPUTS = [
  "index.html",
  "package-lock.json",
  "package.json",
  "public",
  "scripts/build.js",
  "scripts/one-file.ts",
  "scripts/precache.js",
  "scripts/service-worker.js",
  "scripts/slim.ts",
  "src",
  "tsconfig.json",
  "vite.config.ts",
];
export const ONE_FILE = "might-and-fate.html";
const OUTPUTS = ["dist/app/index.html", "dist/cli/main.js", `dist/${ONE_FILE}`];
export const STAMP = "dist/inputs.sha256";

/** Hashes contents, because checkouts, copies and wrong clocks all make modification times lie. */
export function hashInputs(project) {
  return hashPaths(project, INPUTS);
}

export function hashPaths(folder, paths) {
  const hash = createHash("sha256");
  const add = (path) => {
    const full = join(folder, path);
    const stats = statSync(full, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
    else if (stats) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

export function isBuilt(project) {
  return (
    [STAMP, ...OUTPUTS].every((path) => existsSync(join(project, path))) &&
    readFileSync(join(project, STAMP), "utf8") === hashInputs(project)
  );
}

export async function ensureBuilt() {
  if (isBuilt(root)) return;
  console.error("Building…");
  if ((await npm(["run", "build"], aside)) !== 0) throw new Failure("The build failed.");
}
